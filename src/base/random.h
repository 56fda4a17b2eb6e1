/* Seeded random streams (SplitMix64). C does not specify the order in which arguments are
 * evaluated, so draw only one number per statement. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

typedef struct Random {
    uint64_t state;
} Random;

/* Streams with the same seed and different names are independent of each other. */
Random random_stream(uint64_t seed, const char *name);

uint64_t random_bits(Random *random);
int random_below(Random *random, int limit);
/* Returns a number in [0, 1). */
float random_unit(Random *random);
float random_between(Random *random, float low, float high);
/* Draws no number if the chance is 0, so a disabled mechanic does not advance the stream. */
bool random_chance(Random *random, float chance);
Vec2 random_direction(Random *random);
Vec2 random_in_disc(Random *random, float radius);

/* Makes a weighted random choice in one pass (reservoir sampling). Set `total` to 0, call this for
 * each candidate in turn, and keep the last candidate for which it returns true. */
bool random_weighted_pick(Random *random, float weight, float *total);
