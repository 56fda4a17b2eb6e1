/* The loops that touch every body in every step. kernel_bodies.h holds the one copy of each, and
 * is compiled once per vector width. Only the grid and the crowd call them. */
#pragma once

#include "sim/crowd.h"

typedef struct Extent {
    Vec2 low, high;
    float largest_radius;
} Extent;

typedef struct Kernels {
    /* The store holds at least one body. */
    Extent (*measure)(const Store *store);
    void (*locate)(const Store *store, const GridBounds *bounds, int *cells);
    void (*chase)(Crowd *crowd, const Store *store, const Goal *goals, int goal_count, float dt);
    /* Writes each body's new place to the store's spare columns. */
    void (*separate)(const Crowd *crowd, const Grid *grid, const Pushers *pushers,
                     Separation separation);
} Kernels;

extern const Kernels KERNELS_PLAIN, KERNELS_128, KERNELS_AVX2;

static inline const Kernels *kernels_for(SimdLevel level) {
    return level == SIMD_AVX2 ? &KERNELS_AVX2 : level == SIMD_128 ? &KERNELS_128 : &KERNELS_PLAIN;
}
