#include "platform/secret.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

void secret_fill(void *buffer, size_t size) {
    if (sodium_init() < 0) {
        fputs("tidestorm: libsodium cannot start, so there are no safe random numbers\n", stderr);
        exit(EXIT_FAILURE);
    }
    randombytes_buf(buffer, size);
}

uint64_t secret_bits(void) {
    uint64_t bits;
    secret_fill(&bits, sizeof bits);
    return bits;
}
