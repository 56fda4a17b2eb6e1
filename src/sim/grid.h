/* A uniform spatial grid, which answers all proximity queries.
 *
 * Building it sorts a store's bodies into cell order, so adjacent cells in a row form one range of
 * indices. The grid covers the bodies' bounding box, up to a cell budget that grows with their
 * number. A body outside the grid goes in a border cell, where queries still find it. The grid is
 * rebuilt in each motion step and is not part of the game state. Adding, removing or moving a body
 * makes it stale.
 *
 * The memory belongs to the arena given to grid_init. */
#pragma once

#include "base/simd.h"
#include "sim/limit.h"
#include "sim/store.h"

/* The position and size of the grid in the world. */
typedef struct GridBounds {
    Vec2 origin;
    float cells_per_unit;
    int columns, rows;
} GridBounds;

enum { GRID_LONGEST_SIDE = 2048 }; /* cells */

/* The lowest and highest cell numbers among some bodies. */
typedef struct CellRange {
    int low, high;
} CellRange;

typedef struct Grid {
    const Store *store;
    const struct Kernels *kernels;
    float widest_cell;
    /* The largest body's diameter, clamped between half of `widest_cell` and all of it. */
    float cell_size;
    GridBounds bounds;
    int *starts; /* Cell c holds the bodies from starts[c] up to starts[c + 1]. */
    int fullest; /* The number of bodies in the fullest cell. */

    /* Giants are bodies wider than a cell. A search expands its area by `margin`, which finds every
     * body with a radius up to that. The first `outsized` entries of `giants` are larger still, and
     * are tested one by one. A few giants therefore do not make every search wider. */
    int *giants;
    int giant_count, outsized;
    float margin;

    /* The search budget: how many more bodies searches may test. Once it is spent, they find
     * nothing until it is renewed. Normal play never comes near it; it keeps extreme tables from
     * hanging a tick. */
    int *work_left;
    LimitLog *limits;
    int *scratch;
    /* For the sort: the index that each body comes from, and the cells of each block of
     * PART_ALIGNMENT bodies. */
    int *sources;
    CellRange *block_cells;
} Grid;

/* A search's result, as body indices. The grid owns the array, which is valid until its next
 * search. */
typedef struct Found {
    int *indices;
    int count;
} Found;

/* Returns the maximum number of cells in a grid over this many bodies. */
int grid_cell_budget(int bodies);
void grid_init(Grid *grid, Arena *arena, int capacity, float cell_size, SimdLevel simd,
               LimitLog *limits);
/* Sorts the store into cell order. If the cell budget cannot cover every body, the grid covers the
 * area around `focus`. */
void grid_build(Grid *grid, Store *store, Vec2 focus);

/* Refills the search budget. grid_build does this too. */
void grid_renew_budget(Grid *grid);
/* Charges work to the search budget. Returns false, and notes the limit, if it was already spent.
 */
bool grid_spend(const Grid *grid, int work);

/* Finds the bodies that a circle touches as it moves from `from` to `to`. */
Found grid_sweep(const Grid *grid, Vec2 from, Vec2 to, float radius);
Found grid_touching(const Grid *grid, Vec2 centre, float radius);

typedef bool Eligible(const void *context, int index);
/* Returns the eligible body whose centre is nearest among those that touch the circle, or
 * NOBODY. */
int grid_nearest(const Grid *grid, Vec2 centre, float radius, Eligible *eligible,
                 const void *context);
/* Counts the bodies in the 3 x 3 cells around a position. */
int grid_count_nearby(const Grid *grid, Vec2 place);

/* Returns the index of the nth body found, and prefetches the record of a later one. */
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

/* Fetches what a small search at each of the places will read, so that the cache misses overlap. */
void grid_prefetch_around(const Grid *grid, const Vec2 *places, int count);
