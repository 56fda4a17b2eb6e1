/* The SIMD loops that process every body in every motion step. kernel_bodies.h holds their source,
 * and is compiled once per vector width. Only the grid, the crowd and currents call them. */
#pragma once

#include "sim/crowd.h"
#include "sim/current.h"

typedef struct Extent {
    Vec2 low, high;
    float largest_radius;
} Extent;

typedef struct Goals {
    const Goal *items;
    int count;
} Goals;

typedef struct Kernels {
    /* Returns the bounding box of the bodies' centres, and their largest radius. The part must not
     * be empty. */
    Extent (*measure)(const Store *store, Part part);
    /* Writes each body's cell number to `cells`. The range may be wider than the bodies need. */
    CellRange (*locate)(const Store *store, Part part, const GridBounds *bounds, int *cells);
    void (*chase)(const Crowd *crowd, const Store *store, Part part, Goals goals, float dt);
    /* Writes the new position of each body in these rows of the grid to the store's spare columns,
     * and updates whatever else the store's Physics keeps. */
    void (*separate)(const Crowd *crowd, const Grid *grid, Part rows, const Separation *separation);
    /* Does the work of current_carry for a part of the bodies, and touches no others. */
    void (*carry)(const Store *store, Part part, const Current *current, float dt, float grip);
    /* As crowd_leaves_circle. */
    int (*leaves_circle)(const Store *store, Part bodies, Vec2 centre, float radius);
} Kernels;

extern const Kernels KERNELS_PLAIN, KERNELS_128, KERNELS_AVX2;

static inline const Kernels *kernels_for(SimdLevel level) {
    return level == SIMD_AVX2 ? &KERNELS_AVX2 : level == SIMD_128 ? &KERNELS_128 : &KERNELS_PLAIN;
}
