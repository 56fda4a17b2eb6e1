#include "base/random.h"

#include "base/hash.h"

Random random_stream(uint64_t seed, const char *name) {
    Hash hash = {0};
    hash_bits(&hash, seed);
    hash_text(&hash, name);
    return (Random){hash.value};
}

uint64_t random_bits(Random *random) {
    random->state += 0x9E3779B97F4A7C15u;
    return scramble(random->state);
}

int random_below(Random *random, int limit) {
    return (int)(((random_bits(random) >> 32) * (uint64_t)limit) >> 32);
}

float random_unit(Random *random) {
    return (float)(random_bits(random) >> 40) / 16777216.0f;
}

float random_between(Random *random, float low, float high) {
    return mix_f(low, high, random_unit(random));
}

bool random_chance(Random *random, float chance) {
    return chance > 0 && random_unit(random) < chance;
}

Vec2 random_direction(Random *random) {
    return vec2_from_angle(random_unit(random) * TAU);
}

Vec2 random_in_disc(Random *random, float radius) {
    const float distance = radius * sqrtf(random_unit(random));
    return vec2_scale(random_direction(random), distance);
}

bool random_weighted_pick(Random *random, float weight, float *total) {
    if (weight <= 0) return false;
    const bool first = *total == 0;
    *total += weight;
    return first || random_unit(random) * *total < weight;
}
