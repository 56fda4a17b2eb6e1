#include "storm/geoms.h"

#include "mechanics/triggers.h"
#include "storm/score.h"
#include "storm/ships.h"
#include "storm/walls.h"

void geoms_drop(StormRun *run, int row, int count, Vec2 place) {
    const StormPickupRow geom = {.seconds = run->rules->geom_life};
    const StormPickupRow *kind = row == NO_ROW ? &geom : &run->tables->pickups.rows[row];
    Store *store = row == NO_ROW ? &run->geoms : &run->pickups;
    for (int i = 0; i < count; i++) {
        const int index = store_add(store, place, kind->size, 0);
        if (limit_note(run->limits, row == NO_ROW ? LIMIT_MAX_GEOMS : LIMIT_MAX_PICKUPS,
                       index == NOBODY))
            return;
        *(Geom *)store_record(store, index) =
            (Geom){row, random_in_disc(&run->state.drops, run->rules->geom_scatter),
                   clock_in(&run->state.clock, kind->seconds), false};
    }
}

void geoms_draw_in(StormRun *run, int first) {
    for (int i = first; i < run->geoms.count; i++) {
        Geom *geom = store_record(&run->geoms, i);
        geom->is_drawn_in = true;
        geom->ends = clock_in(&run->state.clock, run->rules->geom_life);
    }
}

float geoms_reach(const StormRun *run, const Ship *ship) {
    return run->rules->geom_magnet * stat_factor(&ship->stats, SHIP_MAGNET);
}

static void take(StormRun *run, int player, int row, Vec2 place) {
    if (row == NO_ROW) multiplier_add(run, 1);
    run->state.records.pickups += row != NO_ROW;
    storm_emit(run, (Event){.kind = row == NO_ROW ? STORM_GEOM : STORM_TOOK,
                            .row = row,
                            .player = player,
                            .place = place});
    if (!anyone_hears(&run->mechanics, ON_PICKUP)) return;
    Occasion occasion = occasion_of_body(&run->mechanics, ON_PICKUP, player_body(player));
    occasion.entry = row == NO_ROW ? NO_ENTRY : run->mechanics.book.first_pickup + row;
    occasion.label = row == NO_ROW ? BY_GEOM : BY_NOTHING;
    occasion.amount = 1;
    triggers_raise(&run->mechanics, &occasion);
}

/* Moves one geom or pickup. Returns false if it was collected or has expired. */
static bool drift(StormRun *run, Store *store, int index) {
    const StormRules *rules = run->rules;
    const float dt = run->state.clock.dt;
    Geom *geom = store_record(store, index);
    const Vec2 place = store_place(store, index);
    const Ship *ship = ships_nearest(run, place);
    const float distance = ship ? vec2_distance(ship->pose.now, place) : INFINITY;
    const bool attracted = ship && (geom->is_drawn_in || distance < geoms_reach(run, ship));
    if (ship && distance < rules->ship_size + store_radius(store, index) +
                               (attracted ? rules->geom_speed * dt : 0)) {
        take(run, player_of_ship(run, ship), geom->row, place);
        return false;
    }
    geom->velocity =
        attracted ? vec2_scale(vec2_toward(place, ship->pose.now, vec2(0, 0)), rules->geom_speed)
                  : vec2_scale(geom->velocity, 1 - rules->geom_drag * dt);
    store_move(store, index,
               walls_travel(run, KIND_PLAYER, place, vec2_along(place, geom->velocity, dt),
                            rules->ship_size)
                   .place);
    return storm_now(run) < geom->ends;
}

void geoms_drift(void *state) {
    StormRun *run = state;
    Store *const stores[] = {&run->geoms, &run->pickups};
    for (int kind = 0; kind < COUNT_OF(stores); kind++)
        for (int i = stores[kind]->count - 1; i >= 0; i--)
            if (!drift(run, stores[kind], i)) store_remove(stores[kind], i);
}
