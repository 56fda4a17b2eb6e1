#include "storm/zones.h"

#include "storm/placement.h"
#include "storm/walls.h"

static float distance_to_nearest_zone(const StormRun *run, Vec2 place) {
    float nearest = INFINITY;
    for (int i = 0; i < run->mode->zones; i++)
        if (run->state.zones[i].radius > 0)
            nearest = min_f(nearest, vec2_distance(run->state.zones[i].place, place));
    return nearest;
}

/* Reopens the zone far from the other zones and from its old position, so that foes fit between any
 * two. If a few tries find no such position, it stays closed (radius 0) until the next step tries
 * again. */
static void open_elsewhere(StormRun *run, Zone *zone) {
    enum { TRIES = 12 };
    const float size = run->rules->zone_size;
    for (int tries = 0; tries < TRIES; tries++) {
        const float margin = run->rules->zone_from_walls * size;
        const Vec2 place =
            walls_confine(run, KIND_PLAYER, place_anywhere(run, margin), min_f(margin, size));
        if (distance_to_nearest_zone(run, place) < run->rules->zones_apart * size) continue;
        *zone = (Zone){place, size, false};
        return;
    }
    zone->radius = 0;
}

void zones_start(StormRun *run) {
    if (run->mode->zones > 0) run->state.zones[0].radius = run->rules->zone_size;
    for (int i = 1; i < run->mode->zones; i++) open_elsewhere(run, &run->state.zones[i]);
}

static bool zone_contains(const Zone *zone, Vec2 place) {
    return vec2_distance(zone->place, place) < zone->radius;
}

bool zones_contain(const StormRun *run, Vec2 place) {
    for (int i = 0; i < run->mode->zones; i++)
        if (zone_contains(&run->state.zones[i], place)) return true;
    return false;
}

Vec2 zones_keep_out(const StormRun *run, Vec2 place, float size) {
    for (const Zone *zone = run->state.zones; zone < run->state.zones + run->mode->zones; zone++)
        if (zone->radius > 0 && vec2_distance(zone->place, place) < zone->radius + size)
            place = vec2_along(zone->place, vec2_toward(zone->place, place, vec2(1, 0)),
                               zone->radius + size);
    return place;
}

void zones_shrink(void *state) {
    StormRun *run = state;
    for (Zone *zone = run->state.zones; zone < run->state.zones + run->mode->zones; zone++) {
        for (int player = 0; player < run->players && !zone->entered; player++) {
            const Ship *ship = &run->state.ships[player];
            zone->entered = ship->state == SHIP_FLYING && zone_contains(zone, ship->pose.now);
            if (zone->entered)
                storm_emit(run, (Event){.kind = STORM_ZONE,
                                        .player = player,
                                        .place = zone->place,
                                        .measure = zone->radius});
        }
        const float radius = zone->radius - (zone->entered ? run->rules->zone_shrink_held
                                                           : run->rules->zone_shrink) *
                                                run->state.clock.dt;
        if (radius <= run->rules->zone_least)
            open_elsewhere(run, zone);
        else
            zone->radius = radius;
    }
}
