#include "storm/geoms.h"

#include "storm/ships.h"

void geoms_drop(StormRun *run, int count, Vec2 place) {
    for (int i = 0; i < count; i++) {
        const int index = store_add(&run->geoms, place, 0, 0);
        if (limit_note(run->limits, LIMIT_MAX_GEOMS, index == NOBODY)) return;
        *(Geom *)store_record(&run->geoms, index) =
            (Geom){random_in_disc(&run->state.drops, run->rules->geom_scatter),
                   clock_in(&run->state.clock, run->rules->geom_life)};
    }
}

/* Moves one geom. Returns false if it was collected or has expired. */
static bool drift(StormRun *run, int index) {
    const StormRules *rules = run->rules;
    StormState *state = &run->state;
    Geom *geom = store_record(&run->geoms, index);
    const Vec2 place = store_place(&run->geoms, index);
    const Ship *ship = ships_nearest(run, place);
    const float distance = ship ? vec2_distance(ship->pose.now, place) : INFINITY;
    const bool attracted = ship && distance < rules->geom_magnet;
    if (distance < rules->ship_size + (attracted ? rules->geom_speed * state->clock.dt : 0)) {
        state->multiplier = min_i(state->multiplier + 1, rules->max_multiplier);
        state->peak_multiplier = max_i(state->peak_multiplier, state->multiplier);
        storm_emit(run, (Event){.kind = STORM_GEOM, .place = place});
        return false;
    }
    geom->velocity =
        attracted ? vec2_scale(vec2_toward(place, ship->pose.now, vec2(0, 0)), rules->geom_speed)
                  : vec2_scale(geom->velocity, 1 - rules->geom_drag * state->clock.dt);
    store_move(&run->geoms, index,
               storm_clamp_to_arena(rules, vec2_along(place, geom->velocity, state->clock.dt),
                                    rules->ship_size));
    return storm_now(run) < geom->ends;
}

void geoms_drift(void *state) {
    StormRun *run = state;
    for (int i = run->geoms.count - 1; i >= 0; i--)
        if (!drift(run, i)) store_remove(&run->geoms, i);
}
