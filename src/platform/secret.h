/* Cryptographically secure random numbers, from libsodium. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Both also start libsodium, which must be done before any of its other functions is called. */
void secret_fill(void *buffer, size_t size);
uint64_t secret_bits(void);
