/* Cryptographically secure random numbers from the operating system. */
#pragma once

#include <stdint.h>

/* Returns 64 unpredictable bits, for join codes and tokens. Exits the program if the system cannot
 * supply them. */
uint64_t secret_bits(void);
