/* The uniform grid, which answers every "what is near" question.
 *
 * Building it sorts a store's bodies into cell order, so the cells of a row are one span of
 * indices. It covers the bodies' bounds, up to a budget of cells that follows their number;
 * whoever is outside falls in a border cell, and is still found. It is rebuilt in each motion step
 * and is no part of the state. Adding, removing or moving a body outdates it.
 *
 * The memory belongs to the arena given to grid_init. */
#pragma once

#include "base/simd.h"
#include "sim/store.h"

/* Where the cells lie. */
typedef struct GridBounds {
    Vec2 origin;
    float cells_per_unit;
    int columns, rows;
} GridBounds;

typedef struct Grid {
    const Store *store;
    const struct Kernels *kernels;
    float widest_cell;
    float cell_size; /* It shrinks to fit the largest body, down to half the widest. */
    GridBounds bounds;
    int *starts; /* Cell c holds the bodies from starts[c] up to starts[c + 1]. */
    int fullest; /* The most bodies in one cell. */

    /* Giants are the bodies wider than a cell. A search widens by `margin`, and checks one by one
     * the first `outsized` giants, whose radius is beyond it. So a few giants cost little. */
    int *giants;
    int giant_count, outsized;
    float margin;

    /* The search budget: searches may look at this many more bodies, and then find nothing until it
     * is renewed. No real game comes near it; it keeps extreme tables from hanging a tick. */
    int *work_left;
    LimitLog *limits;
    int *scratch;
} Grid;

/* Indices of bodies. The memory is the grid's, and holds until its next search. */
typedef struct Found {
    int *indices;
    int count;
} Found;

/* The most cells that a grid over this many bodies has. */
int grid_cell_budget(int bodies);
void grid_init(Grid *grid, Arena *arena, int capacity, float cell_size, SimdLevel simd,
               LimitLog *limits);
/* `focus` is what the window keeps to when it cannot cover every body. */
void grid_build(Grid *grid, Store *store, Vec2 focus);

/* Gives searches a full budget again, as building the grid does. */
void grid_renew_budget(Grid *grid);

/* The bodies that a circle touches anywhere on its way from `from` to `to`. */
Found grid_sweep(const Grid *grid, Vec2 from, Vec2 to, float radius);
Found grid_touching(const Grid *grid, Vec2 centre, float radius);

typedef bool Eligible(const void *context, int index);
/* Of the eligible bodies that a circle touches, the one whose centre is nearest; or NOBODY. */
int grid_nearest(const Grid *grid, Vec2 centre, float radius, Eligible *eligible,
                 const void *context);
/* How many bodies stand in the nine cells around a place. */
int grid_crowding(const Grid *grid, Vec2 place);

/* The nth that was found. It has the records of those to come fetched meanwhile. */
static inline int found_next(const Grid *grid, Found found, int nth) {
    store_prefetch(grid->store, found.indices[min_i(nth + LOOK_AHEAD, found.count - 1)]);
    return found.indices[nth];
}

static inline int bounds_column(const GridBounds *bounds, float x) {
    return (int)clamp_f((x - bounds->origin.x) * bounds->cells_per_unit, 0,
                        (float)(bounds->columns - 1));
}

static inline int bounds_row(const GridBounds *bounds, float y) {
    return (int)clamp_f((y - bounds->origin.y) * bounds->cells_per_unit, 0,
                        (float)(bounds->rows - 1));
}
