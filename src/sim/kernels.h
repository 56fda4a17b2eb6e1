/* The SIMD loops that process every body in every motion step. kernel_bodies.h holds their source,
 * and is compiled once per vector width. Only the grid and the crowd call them. */
#pragma once

#include "sim/crowd.h"

typedef struct Extent {
    Vec2 low, high;
    float largest_radius;
} Extent;

typedef struct Kernels {
    /* Returns the bounding box of the bodies' centres, and their largest radius. The store must not
     * be empty. */
    Extent (*measure)(const Store *store);
    /* Writes each body's cell number to `cells`. */
    void (*locate)(const Store *store, const GridBounds *bounds, int *cells);
    void (*chase)(Crowd *crowd, const Store *store, const Goal *goals, int goal_count, float dt);
    /* Writes each body's new position to the store's spare columns. */
    void (*separate)(const Crowd *crowd, const Grid *grid, const Pushers *pushers,
                     Separation separation);
} Kernels;

extern const Kernels KERNELS_PLAIN, KERNELS_128, KERNELS_AVX2;

static inline const Kernels *kernels_for(SimdLevel level) {
    return level == SIMD_AVX2 ? &KERNELS_AVX2 : level == SIMD_128 ? &KERNELS_128 : &KERNELS_PLAIN;
}
