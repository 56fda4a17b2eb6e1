#include "storm/holes.h"
#include "storm/foes.h"
#include "storm/walls.h"

/* Returns the velocity that a hole at `centre` adds to a body at `place`. */
static Vec2 pull_at(const StormFoeRow *hole, Vec2 centre, Vec2 place) {
    const float strength =
        hole->pull * saturate(1 - vec2_distance(centre, place) / hole->pull_range);
    return vec2_scale(vec2_toward(place, centre, vec2(0, 0)), strength);
}

static void pull_ships_and_shots(StormRun *run, const StormFoeRow *hole, Vec2 centre) {
    const float dt = run->state.clock.dt;
    for (Ship *ship = run->state.ships; ship < run->state.ships + run->players; ship++)
        if (ship->state == SHIP_FLYING)
            ship->pose.now =
                walls_travel(run, KIND_PLAYER, ship->pose.now,
                             vec2_along(ship->pose.now, pull_at(hole, centre, ship->pose.now), dt),
                             run->rules->ship_size)
                    .place;
    for (int i = 0; i < run->shots.count; i++) {
        Shot *shot = storm_shot(run, i);
        const Vec2 pull = pull_at(hole, centre, store_place(&run->shots, i));
        if (vec2_is_zero(pull) || run->tables->guns.rows[shot->cause.weapon].motion == SHOT_ORBIT)
            continue;
        shot->heading = vec2_unit_or(
            vec2_along(shot->heading, pull,
                       run->rules->shot_bending * dt / max_f(run->shots.columns.speed[i], 1)),
            shot->heading);
    }
}

static void feed(StormRun *run, int index) {
    StormFoe *hole = storm_foe(run, index);
    const StormFoeRow *row = storm_foe_row(run, index);
    const Vec2 centre = store_place(&run->foes, index);
    pull_ships_and_shots(run, row, centre);
    const Found found = grid_touching(&run->grid, centre, max_f(row->pull_range, row->size));
    for (int i = 0; i < found.count && hole->swallowed < row->capacity; i++) {
        const int other = found.indices[i];
        if (!storm_foe_is_solid(run, other) || storm_foe_row(run, other)->boss ||
            storm_foe_row(run, other)->behaviour == BEHAVIOUR_HOLE)
            continue;
        StormFoe *prey = storm_foe(run, other);
        const Vec2 place = store_place(&run->foes, other);
        prey->flows = false;
        prey->drag = vec2_add(prey->drag, pull_at(row, centre, place));
        if (vec2_distance(place, centre) >= row->size + store_radius(&run->foes, other)) continue;
        storm_foe_die(run, other, FATE_SWALLOWED);
        hole->swallowed++;
        hole->hoard = min_i(hole->hoard + storm_foe_row(run, other)->score, MAX_BASE_SCORE);
    }
    if (hole->swallowed == row->capacity) storm_foe_die(run, index, FATE_BURST);
}

void holes_feed(void *state) {
    StormRun *run = state;
    /* Each hole loops over every shot, so the number of active holes is capped. */
    enum { MAX_PULLING = 64 };
    for (int i = 0, pulling = 0; i < run->loners.count; i++) {
        const int index = run->loners.indices[i];
        if (!storm_foe(run, index)->awake || !storm_foe_is_solid(run, index)) continue;
        if (limit_note(run->limits, LIMIT_HOLES, pulling++ == MAX_PULLING)) return;
        feed(run, index);
    }
}
