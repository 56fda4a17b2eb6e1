#include "storm/zones.h"

#include "storm/geoms.h"
#include "storm/placement.h"
#include "storm/ships.h"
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
        const Vec2 place = walls_confine(
            run, KIND_PLAYER, place_anywhere(run, &run->state.spawns, margin), min_f(margin, size));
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

Vec2 zones_way_round(const StormRun *run, Vec2 place, float size, Vec2 goal) {
    for (const Zone *zone = run->state.zones; zone < run->state.zones + run->mode->zones; zone++) {
        const float reach = zone->radius + size;
        if (zone->radius == 0 || vec2_distance(zone->place, goal) < reach ||
            vec2_distance(zone->place, place) > reach + size ||
            segment_distance_squared(place, goal, zone->place) >= zone->radius * zone->radius)
            continue;
        const Vec2 along = vec2_left(vec2_toward(zone->place, place, vec2(1, 0)));
        return vec2_scale(along, vec2_dot(along, vec2_sub(goal, place)) < 0 ? -1 : 1);
    }
    return vec2_toward(place, goal, vec2(0, 0));
}

static void close_zone(StormRun *run, Zone *zone) {
    const Ship *ship = ships_nearest(run, zone->place);
    if (run->rules->zone_gathers && ship && zone_contains(zone, ship->pose.now))
        geoms_draw_in(run, 0);
    open_elsewhere(run, zone);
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
            close_zone(run, zone);
        else
            zone->radius = radius;
    }
}
