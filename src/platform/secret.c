#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): Windows asks for this name. */
#include "platform/secret.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
static bool read_secret(uint64_t *bits) {
    unsigned high = 0, low = 0;
    const bool drawn = rand_s(&high) == 0 && rand_s(&low) == 0;
    *bits = (uint64_t)high << 32 | low;
    return drawn;
}
#else
static bool read_secret(uint64_t *bits) {
    FILE *file = fopen("/dev/urandom", "rb");
    const bool drawn = file && fread(bits, sizeof *bits, 1, file) == 1;
    if (file) fclose(file);
    return drawn;
}
#endif

uint64_t secret_bits(void) {
    uint64_t bits;
    if (read_secret(&bits)) return bits;
    fputs("tidestorm: the system gives no random numbers, so online play would not be safe\n",
          stderr);
    exit(EXIT_FAILURE);
}
