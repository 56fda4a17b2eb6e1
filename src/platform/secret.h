/* The system's own random numbers. */
#pragma once

#include <stdint.h>

/* Bits that nobody else can predict, for codes and tokens. */
uint64_t secret_bits(void);
