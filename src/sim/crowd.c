#include "sim/crowd.h"

#include "sim/kernels.h"

void crowd_init(Crowd *crowd, Arena *arena, int capacity) {
    float **columns[] = {&crowd->heading_x, &crowd->heading_y,     &crowd->stride,
                         &crowd->shove_x,   &crowd->shove_y,       &crowd->pushers.x,
                         &crowd->pushers.y, &crowd->pushers.radius};
    for (int i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = ARENA_ARRAY(arena, float, capacity + COLUMN_PADDING);
    crowd->pushers.starts = ARENA_ARRAY(arena, int, grid_cell_budget(capacity) + 1);
}

void crowd_chase(Crowd *crowd, const Grid *grid, const Goal *goals, int goal_count, float dt) {
    grid->kernels->chase(crowd, grid->store, goals, goal_count, dt);
}

Vec2 crowd_nudge(const Store *store, int index) {
    const uint64_t bits = scramble((uint64_t)store->columns.slot[index] + 1);
    const Vec2 within_square = {(float)(bits & 0xFFFF) / 0x8000 - 1,
                                (float)(bits >> 48) / 0x8000 - 1};
    return vec2_scale(within_square, store_radius(store, index) / 2);
}

/* Usually every body is a pusher, so the store's columns are used without copying. */
static Pushers choose_pushers(const Crowd *crowd, const Grid *grid) {
    const Columns *body = &grid->store->columns;
    Pushers pushers = {body->x, body->y, body->radius, grid->starts};
    const float widest = grid->cell_size / 2;
    if (grid->fullest <= PUSHERS_PER_CELL) {
        if (!grid->giant_count) return pushers;
        pushers.radius =
            memcpy(crowd->pushers.radius, body->radius, (size_t)grid->store->count * sizeof(float));
        for (int i = 0; i < grid->giant_count; i++) pushers.radius[grid->giants[i]] = widest;
        return pushers;
    }
    pushers = crowd->pushers;
    int count = 0;
    for (int cell = 0; cell < grid->bounds.columns * grid->bounds.rows; cell++) {
        const int end = min_i(grid->starts[cell + 1], grid->starts[cell] + PUSHERS_PER_CELL);
        for (int i = grid->starts[cell]; i < end; i++, count++) {
            pushers.x[count] = body->x[i];
            pushers.y[count] = body->y[i];
            pushers.radius[count] = min_f(body->radius[i], widest);
        }
        pushers.starts[cell + 1] = count;
    }
    return pushers;
}

static void shove(Crowd *crowd, int index, Vec2 direction, float depth) {
    crowd->shove_x[index] += direction.x * depth;
    crowd->shove_y[index] += direction.y * depth;
}

/* Each giant searches for the bodies that it overlaps, so small bodies need not search for giants.
 * The overlap is split by area, so the smaller body moves further. */
static void shove_around_giant(Crowd *crowd, const Grid *grid, int giant) {
    const Store *store = grid->store;
    const Vec2 place = store_place(store, giant);
    const float radius = store_radius(store, giant);
    const Found found = grid_touching(grid, place, radius);
    for (int i = 0; i < found.count; i++) {
        const int other = found.indices[i];
        if (other == giant) continue;
        const Vec2 offset = vec2_sub(store_place(store, other), place);
        const Vec2 away = vec2_unit_or(offset, vec2(0, 0));
        const float size = store_radius(store, other), depth = radius + size - vec2_length(offset);
        const float share = radius * radius / (radius * radius + size * size);
        shove(crowd, other, away, 2 * depth * share);
        /* If the other body is a giant too, it pushes back when this function runs for it. */
        if (size <= grid->cell_size / 2) shove(crowd, giant, away, -2 * depth * (1 - share));
    }
}

static void shove_around_giants(Crowd *crowd, const Grid *grid) {
    const size_t size = (size_t)grid->store->count * sizeof(float);
    memset(crowd->shove_x, 0, size);
    memset(crowd->shove_y, 0, size);
    for (int i = 0; i < grid->giant_count; i++) shove_around_giant(crowd, grid, grid->giants[i]);
    /* In a pile the overlaps add up without limit, and would fling a giant across the field. */
    for (int i = 0; i < grid->giant_count; i++) {
        const int giant = grid->giants[i];
        const Vec2 total = vec2_limit(vec2(crowd->shove_x[giant], crowd->shove_y[giant]),
                                      2 * store_radius(grid->store, giant));
        crowd->shove_x[giant] = total.x;
        crowd->shove_y[giant] = total.y;
    }
}

static int count_in(const Grid *grid, int column, int row) {
    const GridBounds *bounds = &grid->bounds;
    if (column < 0 || row < 0 || column >= bounds->columns || row >= bounds->rows) return 0;
    const int cell = row * bounds->columns + column;
    return grid->starts[cell + 1] - grid->starts[cell];
}

/* Inside a pile every cell has the maximum number of pushers, so the pushes cancel out however
 * dense the pile is. To spread it, bodies also slide from fuller cells towards emptier ones. */
static void drain_piles(const Grid *grid, Store *store, Separation separation) {
    for (int row = 0; row < grid->bounds.rows; row++)
        for (int column = 0; column < grid->bounds.columns; column++) {
            const int count = count_in(grid, column, row),
                      first = grid->starts[row * grid->bounds.columns + column];
            if (count <= PUSHERS_PER_CELL) continue;
            const Vec2 slope = {(float)(count_in(grid, column - 1, row) -
                                        count_in(grid, column + 1, row)),
                                (float)(count_in(grid, column, row - 1) -
                                        count_in(grid, column, row + 1))},
                       slide = vec2_scale(vec2_limit(vec2_scale(slope, 1 / (float)count), 1),
                                          grid->cell_size * separation.push);
            for (int i = first; i < first + count; i++) {
                store->spare.x[i] += slide.x;
                store->spare.y[i] += slide.y;
            }
        }
}

void crowd_move(Crowd *crowd, const Grid *grid, Store *store, Separation separation) {
    if (grid->giant_count) shove_around_giants(crowd, grid);
    const Pushers pushers = choose_pushers(crowd, grid);
    grid->kernels->separate(crowd, grid, &pushers, separation);
    if (grid->fullest > PILE) drain_piles(grid, store, separation);
    float *old_x = store->columns.x, *old_y = store->columns.y;
    store->columns.x = store->spare.x;
    store->columns.y = store->spare.y;
    store->spare.x = old_x;
    store->spare.y = old_y;
}
