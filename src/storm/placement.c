#include "storm/placement.h"

#include "storm/ships.h"
#include "storm/walls.h"

Vec2 place_anywhere(const StormRun *run, Random *random, float margin) {
    const Vec2 half = storm_clamp_to_arena(run->rules, storm_half_arena(run->rules), margin);
    const float x = random_between(random, -half.x, half.x);
    return vec2(x, random_between(random, -half.y, half.y));
}

static float clearance(const StormRun *run, Vec2 place) {
    const Ship *ship = ships_nearest(run, place);
    return ship ? vec2_distance(ship->pose.now, place) : INFINITY;
}

/* The first try moves directly away from the ship, which preserves a formation's shape. Later tries
 * are random. If the arena is too small for the distance, the best try is used. */
Vec2 place_clear_of_ships(StormRun *run, Vec2 place, float size) {
    enum { TRIES = 16 };
    const float needed = run->rules->warp_distance + size;
    Vec2 best = walls_confine(run, KIND_FOE, place, size);
    for (int tries = 0; tries < TRIES && clearance(run, best) < needed; tries++) {
        const Vec2 ship = ships_nearest(run, best)->pose.now;
        const Vec2 next =
            tries == 0
                ? walls_confine(run, KIND_FOE,
                                vec2_along(ship, vec2_toward(ship, best, vec2(1, 0)), needed + 1),
                                size)
                : walls_confine(run, KIND_FOE, place_anywhere(run, &run->state.spawns, size), size);
        if (clearance(run, next) > clearance(run, best)) best = next;
    }
    return best;
}
