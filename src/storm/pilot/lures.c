#include "storm/pilot/lures.h"

#include "sight/shapes.h"
#include "storm/pilot/moves.h"

static const float DETOUR_RANGE = 70;

static Vec2 pull_toward(const Outlook *outlook, Vec2 goal, float strength) {
    return vec2_scale(vec2_limit(vec2_scale(vec2_sub(goal, outlook->place), 1.0f / 40), 1),
                      strength);
}

static Vec2 geom_lure(const Outlook *outlook) {
    Vec2 lure = {0, 0};
    for (int i = 0; i < outlook->seen->geoms.count; i++) {
        const Vec2 place = outlook->seen->geoms.rows[i].pose.now;
        const float distance = vec2_distance(place, outlook->place);
        if (distance > outlook->rules->geom_magnet && !outlook->seen->geoms.rows[i].is_drawn_in)
            lure = vec2_add(lure, pull_toward(outlook, place, 90 / (distance + 60)));
    }
    return vec2_limit(lure, 1.6f);
}

/* Heads for the nearest pickup that can be reached in time, and lies in no harmful zone. */
static Vec2 pickup_lure(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    Vec2 goal = outlook->place;
    float nearest = INFINITY;
    for (const GeomSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const float distance = vec2_distance(pickup->pose.now, outlook->place);
        if (distance >= nearest || distance > outlook->speed * pickup->seconds_left ||
            shapes_room(&seen->mechanics, pickup->pose.now).distance < 0 ||
            hazard_at(outlook, pickup->pose.now, 1) > 0)
            continue;
        nearest = distance;
        goal = pickup->pose.now;
    }
    Vec2 way = vec2_toward(outlook->place, goal, vec2(0, 0));
    if (shapes_block_line(&seen->mechanics, outlook->place, goal))
        way = shapes_detour(&seen->mechanics, outlook->place, way, DETOUR_RANGE);
    return vec2_scale(way, 5);
}

/* Picks the gate with the most foes near it for its distance. The ship lines up in front of that
 * gate, and then heads for its far side. */
static Vec2 gate_lure(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    Vec2 lure = {0, 0};
    float best = 0;
    for (const GateSnapshot *gate = seen->gates.rows; gate < seen->gates.rows + seen->gates.count;
         gate++) {
        const Vec2 offset = vec2_sub(outlook->place, gate->pose.now),
                   axis = vec2_unit_or(gate->arm, vec2(1, 0));
        float foes_near = 1;
        for (int i = 0; i < seen->foes.count; i++)
            foes_near += vec2_distance(seen->foes.rows[i].pose.now, gate->pose.now) <
                         1.5f * outlook->rules->gate_blast;
        const float appeal = sqrtf(foes_near) / (vec2_length(offset) + 80);
        if (gate->arrival < 1 || appeal <= best) continue;
        best = appeal;
        const float side = vec2_cross(axis, offset) < 0 ? -1 : 1;
        const bool lined_up = fabsf(vec2_dot(axis, offset)) <
                              0.6f * (vec2_length(gate->arm) + fabsf(vec2_cross(axis, offset)));
        lure = pull_toward(
            outlook, vec2_along(gate->pose.now, vec2_left(axis), side * (lined_up ? -40 : 55)),
            min_f(0.8f + foes_near / 3, 6));
    }
    return lure;
}

/* The ship stays in a zone until it is about to close, and then heads for the nearest other. */
static Vec2 zone_lure(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    const Zone *best = NULL;
    float lowest_cost = INFINITY;
    for (const Zone *zone = seen->zones; zone < seen->zones + seen->mode->zones; zone++) {
        const float cost = vec2_distance(zone->place, outlook->place) +
                           (zone->radius < outlook->rules->zone_least + 10 ? 2000.0f : 0);
        if (cost >= lowest_cost) continue;
        lowest_cost = cost;
        best = zone;
    }
    return best ? pull_toward(outlook, best->place, 5) : vec2(0, 0);
}

/* Circling the arena keeps the chasing foes behind the ship, and the ship out of corners. */
static Vec2 circling_lure(const Outlook *outlook) {
    const Vec2 half = storm_half_arena(outlook->rules),
               share = {outlook->place.x / half.x, outlook->place.y / half.y};
    const Vec2 direction = vec2_along(vec2_left(share), share, 2 * (0.62f - vec2_length(share)));
    return vec2_scale(vec2_unit_or(vec2(direction.x * half.x, direction.y * half.y), vec2(0, 0)),
                      0.5f + min_f((float)outlook->threats.count / 25, 1.5f));
}

/* The ship stands behind the prism, as seen from the target. */
static Vec2 prism_lure(const Outlook *outlook, Target target, const ShapeSnapshot *prism) {
    const Vec2 centre = prism->box.centre, away = vec2_toward(target.place, centre, vec2(1, 0));
    const float behind = clamp_f(vec2_dot(vec2_sub(outlook->place, centre), away), 110, 260);
    return pull_toward(outlook, vec2_along(centre, away, behind), 3);
}

/* The ship goes round a foe with armour, towards its back, and keeps a boss within easy range. */
static Vec2 duel_lure(const Outlook *outlook, Target target) {
    const StormFoeRow *row = row_of_foe(outlook->seen, target.foe);
    if (!row->boss && row->guard <= 0) return vec2(0, 0);
    const Vec2 out = vec2_toward(target.place, outlook->place, vec2(1, 0));
    const float beyond =
        vec2_distance(target.place, outlook->place) - row->size - (row->boss ? 260.0f : 90.0f);
    const Vec2 lure = vec2_scale(out, -clamp_f(beyond / 100, -1, 1));
    if (row->guard <= 0 || vec2_dot(target.foe->guard, out) < -0.9f) return lure;
    return vec2_along(lure, vec2_left(out), vec2_cross(target.foe->guard, out) < 0 ? -3.0f : 3.0f);
}

/* The ship stays by a ward, goes to meet the foes that it means to dash through, holds its ground
 * against a boss, and otherwise circles the arena. */
static Vec2 roaming_lure(const Outlook *outlook, Target target) {
    const StormSnapshot *seen = outlook->seen;
    const ShapeSnapshot *ward = storm_ward(seen);
    if (ward)
        return pull_toward(outlook, ward->box.centre,
                           min_f(vec2_distance(ward->box.centre, outlook->place) / 35, 5));
    if (target.foe && fights_by_dashing(outlook) && outlook->dash_is_ready)
        return pull_toward(outlook, target.place, 8);
    const bool duels = target.foe && row_of_foe(seen, target.foe)->boss;
    return duels ? vec2(0, 0) : circling_lure(outlook);
}

Vec2 choose_lure(const Outlook *outlook, int seat, Target target, const ShapeSnapshot *prism) {
    const StormSnapshot *seen = outlook->seen;
    Vec2 lure = seen->mode->zones ? zone_lure(outlook)
                                  : vec2_add(vec2_add(geom_lure(outlook), gate_lure(outlook)),
                                             roaming_lure(outlook, target));
    lure = vec2_add(lure, pickup_lure(outlook));
    if (target.foe) lure = vec2_add(lure, duel_lure(outlook, target));
    if (prism) lure = vec2_add(lure, prism_lure(outlook, target, prism));
    for (int other = 0; other < seen->players; other++)
        if (other != seat && seen->ships[other].flying)
            lure = vec2_along(
                lure, pilot_separation(outlook->place, seen->ships[other].pose.now, 220, seat), 3);
    return lure;
}
