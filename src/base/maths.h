/* Scalar maths that gives the same bits on every platform, which libm's trigonometry does not. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265f
#define TAU 6.28318531f

static inline float min_f(float a, float b) {
    return a < b ? a : b;
}

static inline float max_f(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_f(float value, float low, float high) {
    return min_f(max_f(value, low), high);
}

/* Returns whether the value was out of range. */
static inline bool clamp_in_place(float *value, float low, float high) {
    const float before = *value;
    *value = clamp_f(before, low, high);
    return *value != before;
}

static inline int min_i(int a, int b) {
    return a < b ? a : b;
}

static inline int max_i(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_i(int value, int low, int high) {
    return min_i(max_i(value, low), high);
}

static inline double clamp_d(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

/* MinGW's isnan is a macro that draws a conversion warning when it is given a double. */
static inline bool is_nan(double value) {
    return __builtin_isnan(value);
}

static inline float saturate(float value) {
    return clamp_f(value, 0, 1);
}

static inline float mix_f(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float radians(float degrees) {
    return degrees * (PI / 180);
}

/* Rounds down. Clamps first, since CPUs disagree on a cast that is out of range. */
static inline int floor_i(float value) {
    return (int)floorf(clamp_f(value, -2e9f, 2e9f));
}

static inline int round_i(float value) {
    return floor_i(value + 0.5f);
}

/* Truncates towards zero, and clamps to the range -10^18 to 10^18. */
static inline int64_t truncate_i64(double value) {
    return (int64_t)(value > 1e18 ? 1e18 : value < -1e18 ? -1e18 : value);
}

/* The angle is in radians. The result is accurate to 0.00001 for angles of a few turns. */
float sine(float angle);
float cosine(float angle);

/* Returns the direction of (x, y) in radians, from -PI to PI, or 0 for (0, 0). */
float arc_tangent(float y, float x);

/* These two are accurate to about 13 digits. `logarithm` is the natural one, and needs a positive
 * value. `exponential` holds its exponent between -700 and 700, so that the result is finite. */
double logarithm(double value);
double exponential(double exponent);

/* Multiplies `base` by itself, so the result is exact wherever a double can hold it. */
double whole_power(double base, int exponent);
