#include "sim/giants.h"

/* With momentum, the push is only what the kernel will not add itself, since a spring that is twice
 * as stiff as the rest makes the crowd shiver. Old replays depend on a plain crowd getting both. */
static void shove(const Crowd *crowd, Physics physics, int index, Vec2 direction, float depth,
                  float seen_by_kernel) {
    const Shoves *shoves = &crowd->shoves;
    if (physics == PHYSICS_MOMENTUM) {
        depth = max_f(depth - seen_by_kernel, 0);
        shoves->against[index] +=
            depth *
            min_f(direction.x * crowd->heading_x[index] + direction.y * crowd->heading_y[index], 0);
    }
    shoves->x[index] += direction.x * depth;
    shoves->y[index] += direction.y * depth;
}

/* The overlap is split by area, so the smaller body moves further. */
static void shove_around(const Crowd *crowd, const Grid *grid, int giant) {
    const Store *store = grid->store;
    const Vec2 place = store_place(store, giant);
    const float radius = store_radius(store, giant), half_cell = grid->cell_size / 2;
    const Found found = grid_touching(grid, place, radius);
    for (int i = 0; i < found.count; i++) {
        const int other = found.indices[i];
        if (other == giant) continue;
        const Vec2 offset = vec2_sub(store_place(store, other), place);
        const Vec2 away = vec2_unit_or(offset, vec2(0, 0));
        const float size = store_radius(store, other), depth = radius + size - vec2_length(offset),
                    seen = max_f(half_cell + min_f(size, half_cell) - vec2_length(offset), 0);
        const float share = radius * radius / (radius * radius + size * size);
        if (store->physics >= PHYSICS_PRESSURE) crowd->shoves.overlap[giant] += depth - seen;
        shove(crowd, store->physics, other, away, 2 * depth * share, seen);
        /* If the other body is a giant too, it pushes back when this function runs for it. */
        if (size <= half_cell)
            shove(crowd, store->physics, giant, vec2_scale(away, -1), 2 * depth * (1 - share),
                  seen);
    }
}

void giants_shove(const Crowd *crowd, const Grid *grid) {
    const Shoves *shoves = &crowd->shoves;
    const size_t size = (size_t)grid->store->count * sizeof(float);
    memset(shoves->x, 0, size);
    memset(shoves->y, 0, size);
    if (grid->store->physics >= PHYSICS_PRESSURE) memset(shoves->overlap, 0, size);
    if (grid->store->physics == PHYSICS_MOMENTUM) memset(shoves->against, 0, size);
    for (int i = 0; i < grid->giant_count; i++) shove_around(crowd, grid, grid->giants[i]);
    /* In a pile the overlaps add up without limit, and would fling a giant across the field. */
    for (int i = 0; i < grid->giant_count; i++) {
        const int giant = grid->giants[i];
        const Vec2 total = vec2_limit(vec2(shoves->x[giant], shoves->y[giant]),
                                      2 * store_radius(grid->store, giant));
        shoves->x[giant] = total.x;
        shoves->y[giant] = total.y;
    }
}
