/* A 64-bit hash over values, not memory, so it is the same on every platform. Not cryptographic. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/vec2.h"

typedef struct Hash {
    uint64_t value;
} Hash;

/* The finaliser of SplitMix64: every bit of the input affects every bit of the output. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
    return bits ^ (bits >> 31);
}

static inline void hash_bits(Hash *hash, uint64_t bits) {
    hash->value = scramble((hash->value ^ bits) + 0x9E3779B97F4A7C15u);
}

static inline void hash_int(Hash *hash, int64_t value) {
    hash_bits(hash, (uint64_t)value);
}

static inline void hash_ints(Hash *hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++) hash_int(hash, values[i]);
}

/* Use this for floats too, since they convert to double exactly. */
static inline void hash_real(Hash *hash, double value) {
    const double normalized = value + 0.0; /* -0 counts as 0. */
    uint64_t bits;
    memcpy(&bits, &normalized, sizeof bits);
    hash_bits(hash, bits);
}

static inline void hash_vec2(Hash *hash, Vec2 v) {
    hash_real(hash, v.x);
    hash_real(hash, v.y);
}

static inline void hash_text(Hash *hash, const char *text) {
    for (; *text; text++) hash_bits(hash, (unsigned char)*text);
    hash_bits(hash, 0);
}
