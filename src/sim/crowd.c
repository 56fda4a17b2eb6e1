#include "sim/crowd.h"

#include "sim/giants.h"
#include "sim/kernels.h"

void crowd_init(Crowd *crowd, Arena *arena, int capacity) {
    float **columns[] = {&crowd->heading_x,      &crowd->heading_y, &crowd->stride,
                         &crowd->shoves.x,       &crowd->shoves.y,  &crowd->shoves.overlap,
                         &crowd->shoves.against, &crowd->thinned.x, &crowd->thinned.y,
                         &crowd->thinned.radius, &crowd->narrowed};
    for (int i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = ARENA_ARRAY(arena, float, capacity + COLUMN_PADDING);
    crowd->thinned.starts = ARENA_ARRAY(arena, int, grid_cell_budget(capacity) + GRID_LONGEST_SIDE);
    crowd->rows = ARENA_ARRAY(arena, Pushers, GRID_LONGEST_SIDE);
}

typedef struct Chase {
    const Crowd *crowd;
    const Grid *grid;
    Goals goals;
    float dt;
} Chase;

static void chase_part(void *context, Part part) {
    const Chase *chase = context;
    chase->grid->kernels->chase(chase->crowd, chase->grid->store, part, chase->goals, chase->dt);
}

void crowd_chase(Crowd *crowd, const Grid *grid, const Goal *goals, int goal_count, float dt) {
    parallel_for(grid->store->parallel, grid->store->count, chase_part,
                 &(Chase){crowd, grid, {goals, goal_count}, dt});
}

Vec2 crowd_nudge(const Store *store, int index) {
    const uint64_t bits = scramble((uint64_t)store->columns.slot[index] + 1);
    const Vec2 within_square = {(float)(bits & 0xFFFF) / 0x8000 - 1,
                                (float)(bits >> 48) / 0x8000 - 1};
    return vec2_scale(within_square, store_radius(store, index) / 2);
}

/* What the threads of one crowd_move share. */
typedef struct Move {
    const Crowd *crowd;
    const Grid *grid;
    Separation separation;
    float *radii; /* Each body's radius as a pusher. */
} Move;

/* Converts a part of the bodies to a part of the grid's rows. The rows of all the parts cover the
 * grid once. */
static Part rows_of(const Grid *grid, Part bodies) {
    const float *ys = grid->store->columns.y;
    return (Part){bodies.number, bodies.first ? bounds_row(&grid->bounds, ys[bodies.first]) : 0,
                  bodies.end < grid->store->count ? bounds_row(&grid->bounds, ys[bodies.end])
                                                  : grid->bounds.rows};
}

/* The room left in an overfull cell is negative, and so sets the sign bit. The inner loop has a
 * fixed length, so that the compiler vectorises it. */
static bool has_overfull_cell(const int *starts, int cells) {
    enum { STRETCH = 16 };
    int rooms = 0, cell = 0;
    for (; cell + STRETCH <= cells; cell += STRETCH) {
        const int *stretch = starts + cell;
        for (int i = 0; i < STRETCH; i++) rooms |= PUSHERS_PER_CELL - (stretch[i + 1] - stretch[i]);
    }
    for (; cell < cells; cell++) rooms |= PUSHERS_PER_CELL - (starts[cell + 1] - starts[cell]);
    return rooms < 0;
}

/* Copies the first few bodies of each cell. The copy begins at the same index as the row. */
static Pushers thin_row(const Crowd *crowd, Pushers all, int row, int cells) {
    Pushers few = crowd->thinned;
    few.starts += (ptrdiff_t)row * (cells + 1);
    int count = few.starts[0] = all.starts[0];
    for (int cell = 0; cell < cells; cell++) {
        const int end = min_i(all.starts[cell + 1], all.starts[cell] + PUSHERS_PER_CELL);
        for (int i = all.starts[cell]; i < end; i++, count++) {
            few.x[count] = all.x[i];
            few.y[count] = all.y[i];
            few.radius[count] = all.radius[i];
        }
        few.starts[cell + 1] = count;
    }
    return few;
}

/* In most rows every body is a pusher, so the store's columns are used without copying. */
static void choose_pushers(void *context, Part bodies) {
    const Move *move = context;
    const Grid *grid = move->grid;
    const Part rows = rows_of(grid, bodies);
    const int cells = grid->bounds.columns;
    for (int row = rows.first; row < rows.end; row++) {
        const Pushers all = {grid->store->columns.x, grid->store->columns.y, move->radii,
                             grid->starts + (ptrdiff_t)row * cells};
        move->crowd->rows[row] =
            grid->fullest > PUSHERS_PER_CELL && has_overfull_cell(all.starts, cells)
                ? thin_row(move->crowd, all, row, cells)
                : all;
    }
}

static float *narrow_giants(const Crowd *crowd, const Grid *grid) {
    memcpy(crowd->narrowed, grid->store->columns.radius,
           (size_t)grid->store->count * sizeof(float));
    for (int i = 0; i < grid->giant_count; i++)
        crowd->narrowed[grid->giants[i]] = grid->cell_size / 2;
    return crowd->narrowed;
}

static int count_in(const Grid *grid, int column, int row) {
    const GridBounds *bounds = &grid->bounds;
    if (column < 0 || row < 0 || column >= bounds->columns || row >= bounds->rows) return 0;
    const int cell = row * bounds->columns + column;
    return grid->starts[cell + 1] - grid->starts[cell];
}

/* Inside a pile every cell has the maximum number of pushers, so the pushes cancel out however
 * dense the pile is. To spread it, bodies also slide from fuller cells towards emptier ones. */
static void drain_piles(const Grid *grid, int row, float push) {
    const Store *store = grid->store;
    for (int column = 0; column < grid->bounds.columns; column++) {
        const int count = count_in(grid, column, row),
                  first = grid->starts[row * grid->bounds.columns + column];
        if (count <= PUSHERS_PER_CELL) continue;
        const Vec2 slope = {(float)(count_in(grid, column - 1, row) -
                                    count_in(grid, column + 1, row)),
                            (float)(count_in(grid, column, row - 1) -
                                    count_in(grid, column, row + 1))},
                   slide = vec2_scale(vec2_limit(vec2_scale(slope, 1 / (float)count), 1),
                                      grid->cell_size * push);
        for (int i = first; i < first + count; i++) {
            store->spare.x[i] += slide.x;
            store->spare.y[i] += slide.y;
        }
    }
}

static void move_rows(void *context, Part bodies) {
    const Move *move = context;
    const Grid *grid = move->grid;
    const Part rows = rows_of(grid, bodies);
    grid->kernels->separate(move->crowd, grid, rows, &move->separation);
    for (int row = rows.first; grid->fullest > PILE && row < rows.end; row++)
        if (move->crowd->rows[row].x == move->crowd->thinned.x)
            drain_piles(grid, row, move->separation.push);
}

static void swap_columns(float **live, float **spare) {
    float *const old = *live;
    *live = *spare;
    *spare = old;
}

void crowd_move(Crowd *crowd, const Grid *grid, Store *store, Separation separation) {
    Move move = {crowd, grid, separation, store->columns.radius};
    if (grid->giant_count) {
        giants_shove(crowd, grid);
        move.radii = narrow_giants(crowd, grid);
    }
    parallel_for(grid->fullest > PUSHERS_PER_CELL ? store->parallel : NULL, store->count,
                 choose_pushers, &move);
    parallel_for(store->parallel, store->count, move_rows, &move);
    swap_columns(&store->columns.x, &store->spare.x);
    swap_columns(&store->columns.y, &store->spare.y);
}

int crowd_leaves_circle(const Grid *grid, Part bodies, Vec2 centre, float radius) {
    return grid->kernels->leaves_circle(grid->store, bodies, centre, radius);
}
