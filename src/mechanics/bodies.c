#include "mechanics/bodies.h"

int bodies_nearest_player(const Mechanics *mechanics, Vec2 place) {
    int nearest = 0;
    float min = INFINITY;
    for (int player = 0; player < mechanics->game.players && mechanics->game.players > 1;
         player++) {
        const BodyInfo info = body_describe(mechanics, player_body(player), place);
        const float squared = vec2_distance_squared(info.place, place);
        if (!info.alive || squared >= min) continue;
        nearest = player;
        min = squared;
    }
    return nearest;
}

/* The game may be in the middle of a search of its own, so this uses a copy of its grid that has
 * another array for the result, and another budget. */
static Found search_grid(const Mechanics *mechanics, Vec2 centre, float radius, int64_t *work) {
    int work_left = INT32_MAX;
    Grid grid = *mechanics->game.grid;
    grid.scratch = mechanics->found;
    grid.work_left = &work_left;
    const Found found = grid_touching(&grid, centre, radius);
    *work += (INT32_MAX - work_left) / 2;
    return found;
}

Found bodies_touching(const Mechanics *mechanics, Kind kind, Vec2 centre, float radius,
                      int64_t *work) {
    if (kind == KIND_FOE && mechanics->grid_is_current)
        return search_grid(mechanics, centre, radius, work);
    const Store *store = kind == KIND_FOE ? mechanics->game.foes : mechanics->game.attacks;
    Found found = {mechanics->found, 0};
    for (int i = 0; i < store->count; i++) {
        const float reach = radius + store_radius(store, i);
        found.indices[found.count] = i;
        found.count += vec2_distance_squared(store_place(store, i), centre) < reach * reach;
    }
    *work += store->count / 2;
    return found;
}

bool foe_is_findable(const Mechanics *mechanics, int index, bool for_party) {
    const BodyInfo info = mechanics->game.host->describe(mechanics->game.run, KIND_FOE, index);
    return info.alive && !info.is_scenery && !(for_party && info.cause.owner.player != NO_PLAYER);
}
