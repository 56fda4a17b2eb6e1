#include "sim/grid.h"

#include "sim/cell_sort.h"
#include "sim/kernels.h"

enum { BASE_CELLS = 4096, CELLS_PER_BODY = 4, MAX_OUTSIZED = 64 };

/* Cells are slightly wider than requested, so that rounding can never put two touching bodies two
 * cells apart. A wide SIMD kernel would see such a pair and a narrow one would not, which would
 * break determinism. */
static const float CELL_SLACK = 1 + 1.0f / 256;

/* The search budget, counted in bodies tested. */
enum { BASE_WORK = 1000000, WORK_PER_BODY = 32 };

int grid_cell_budget(int bodies) {
    return BASE_CELLS + CELLS_PER_BODY * bodies;
}

void grid_init(Grid *grid, Arena *arena, int capacity, float cell_size, SimdLevel simd,
               LimitLog *limits) {
    *grid = (Grid){.kernels = kernels_for(simd),
                   .limits = limits,
                   .widest_cell = cell_size,
                   .cell_size = cell_size};
    grid->starts = ARENA_ARRAY(arena, int, grid_cell_budget(capacity) + 1);
    grid->work_left = ARENA_NEW(arena, int);
    grid->giants = ARENA_ARRAY(arena, int, capacity);
    grid->scratch = ARENA_ARRAY(arena, int, capacity + COLUMN_PADDING);
    grid->sources = ARENA_ARRAY(arena, int, capacity);
    grid->block_cells = ARENA_ARRAY(arena, CellRange, capacity / PART_ALIGNMENT + 1);
}

/* Returns where a line of `cells` cells starts on one axis, when it is centred on the focus but
 * kept between low and high. */
static float bounds_start(float low, float high, float focus, int cells, float cell) {
    const float length = (float)cells * cell;
    return max_f(low, min_f(focus - length / 2, high - length));
}

static GridBounds choose_bounds(const Grid *grid, Extent extent, Vec2 focus) {
    const float cell = grid->cell_size * CELL_SLACK;
    const Vec2 size = vec2_sub(extent.high, extent.low);
    const int budget = grid_cell_budget(grid->store->count), square = (int)sqrtf((float)budget);
    int columns = min_i(floor_i(size.x / cell) + 1, GRID_LONGEST_SIDE);
    int rows = min_i(floor_i(size.y / cell) + 1, GRID_LONGEST_SIDE);
    columns = min_i(columns, max_i(square, budget / rows));
    rows = min_i(rows, budget / columns);
    const Vec2 origin = {bounds_start(extent.low.x, extent.high.x, focus.x, columns, cell),
                         bounds_start(extent.low.y, extent.high.y, focus.y, rows, cell)};
    return (GridBounds){origin, 1 / cell, columns, rows};
}

/* The extent of each part of the store. */
typedef struct Measurement {
    const Grid *grid;
    Extent extents[MAX_LOOP_PARTS];
} Measurement;

static void measure_part(void *context, Part part) {
    Measurement *measurement = context;
    measurement->extents[part.number] =
        measurement->grid->kernels->measure(measurement->grid->store, part);
}

static Extent measure(const Grid *grid) {
    const Store *store = grid->store;
    Measurement measurement = {.grid = grid};
    parallel_for(store->parallel, store->count, measure_part, &measurement);
    Extent whole = measurement.extents[0];
    for (int i = 1; i < parallel_parts(store->parallel, store->count); i++) {
        const Extent part = measurement.extents[i];
        whole = (Extent){{min_f(whole.low.x, part.low.x), min_f(whole.low.y, part.low.y)},
                         {max_f(whole.high.x, part.high.x), max_f(whole.high.y, part.high.y)},
                         max_f(whole.largest_radius, part.largest_radius)};
    }
    return whole;
}

/* Moves the listed bodies whose radius is above `limit` to the front, and counts them. */
static int gather_above(const Store *store, int *indices, int count, float limit) {
    int above = 0;
    for (int i = 0; i < count; i++) {
        const int index = indices[i];
        if (store_radius(store, index) <= limit) continue;
        indices[i] = indices[above];
        indices[above++] = index;
    }
    return above;
}

static void list_giants(Grid *grid, float largest_radius) {
    const Store *store = grid->store;
    grid->margin = min_f(largest_radius, grid->cell_size / 2);
    int count = 0;
    if (largest_radius > grid->margin)
        for (int i = 0; i < store->count; i++)
            if (store_radius(store, i) > grid->margin) grid->giants[count++] = i;
    grid->giant_count = count;
    while (count > MAX_OUTSIZED) {
        grid->margin *= 2;
        count = gather_above(store, grid->giants, count, grid->margin);
    }
    grid->outsized = count;
}

void grid_renew_budget(Grid *grid) {
    *grid->work_left = BASE_WORK + WORK_PER_BODY * grid->store->count;
}

bool grid_spend(const Grid *grid, int work) {
    if (limit_note(grid->limits, LIMIT_SEARCH_BUDGET, *grid->work_left <= 0)) return false;
    *grid->work_left -= work;
    return true;
}

void grid_build(Grid *grid, Store *store, Vec2 focus) {
    grid->store = store;
    grid_renew_budget(grid);
    const Extent extent = store->count ? measure(grid) : (Extent){focus, focus, 0};
    grid->cell_size = clamp_f(2 * extent.largest_radius, grid->widest_cell / 2, grid->widest_cell);
    grid->bounds = choose_bounds(grid, extent, focus);
    sort_into_cells(grid, store);
    list_giants(grid, extent.largest_radius);
}

static inline bool is_swept(const Store *store, int index, Vec2 from, Vec2 to, float radius) {
    const float reach = radius + store_radius(store, index);
    const Vec2 place = store_place(store, index);
    const bool still = from.x == to.x && from.y == to.y;
    return (still ? vec2_distance_squared(from, place)
                  : segment_distance_squared(from, to, place)) < reach * reach;
}

Found grid_sweep(const Grid *grid, Vec2 from, Vec2 to, float radius) {
    const GridBounds *bounds = &grid->bounds;
    const Store *store = grid->store;
    const float margin = grid->margin, reach = (radius + margin) * CELL_SLACK;
    const int left = bounds_column(bounds, min_f(from.x, to.x) - reach);
    const int right = bounds_column(bounds, max_f(from.x, to.x) + reach);
    const int top = bounds_row(bounds, max_f(from.y, to.y) + reach);
    int *restrict found = grid->scratch;
    int count = 0;
    if (!grid_spend(grid, grid->outsized)) return (Found){found, 0};
    for (int row = bounds_row(bounds, min_f(from.y, to.y) - reach); row <= top; row++) {
        const int first = grid->starts[row * bounds->columns + left],
                  end = grid->starts[row * bounds->columns + right + 1];
        *grid->work_left -= 1 + end - first;
        for (int i = first; i < end; i++) {
            /* Always stored, but only counted on a hit, because a branch here would often be
             * mispredicted. */
            found[count] = i;
            count += (int)is_swept(store, i, from, to, radius) & (store_radius(store, i) <= margin);
        }
    }
    for (int i = 0; i < grid->outsized; i++)
        if (is_swept(store, grid->giants[i], from, to, radius)) found[count++] = grid->giants[i];
    return (Found){found, count};
}

Found grid_touching(const Grid *grid, Vec2 centre, float radius) {
    return grid_sweep(grid, centre, centre, radius);
}

/* Doubles the search radius on each pass, since in a crowd the nearest body is usually close. */
int grid_nearest(const Grid *grid, Vec2 centre, float radius, Eligible *eligible,
                 const void *context) {
    float reach = grid->cell_size;
    for (;;) {
        reach = min_f(2 * reach, radius);
        const Found found = grid_touching(grid, centre, reach);
        int nearest = NOBODY;
        float min = INFINITY;
        for (int i = 0; i < found.count; i++) {
            const float squared =
                vec2_distance_squared(centre, store_place(grid->store, found.indices[i]));
            if (squared >= min || !eligible(context, found.indices[i])) continue;
            nearest = found.indices[i];
            min = squared;
        }
        if (reach >= radius || min < reach * reach) return nearest;
    }
}

int grid_count_nearby(const Grid *grid, Vec2 place) {
    const GridBounds *bounds = &grid->bounds;
    const int column = bounds_column(bounds, place.x), middle = bounds_row(bounds, place.y);
    const int left = max_i(column - 1, 0), past = min_i(column + 2, bounds->columns);
    int count = 0;
    for (int row = max_i(middle - 1, 0); row < min_i(middle + 2, bounds->rows); row++)
        count +=
            grid->starts[row * bounds->columns + past] - grid->starts[row * bounds->columns + left];
    return count;
}

void grid_prefetch_around(const Grid *grid, const Vec2 *places, int count) {
    const GridBounds *bounds = &grid->bounds;
    const Columns *body = &grid->store->columns;
    for (const Vec2 *place = places; place < places + count; place++) {
        const int column = bounds_column(bounds, place->x), middle = bounds_row(bounds, place->y);
        for (int row = max_i(middle - 1, 0); row < min_i(middle + 2, bounds->rows); row++) {
            const int first = grid->starts[row * bounds->columns + column];
            __builtin_prefetch(body->x + first);
            __builtin_prefetch(body->y + first);
            __builtin_prefetch(body->radius + first);
            __builtin_prefetch(body->slot + first);
        }
    }
}
