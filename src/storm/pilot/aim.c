#include "storm/pilot/aim.h"

#include "sight/shapes.h"

/* A foe this near is shot before anything else. */
static const float URGENT_RANGE = 130;
/* Beams fan out by about this much for each unit that they fly. */
static const float BEAM_SPREAD = 0.2f;

static bool is_guarded(const Outlook *outlook, const StormFoeSnapshot *foe) {
    return armour_covers(foe->guard, row_of_foe(outlook->seen, foe)->guard,
                         vec2_toward(foe->pose.now, outlook->place, foe->guard));
}

bool target_is_guarded(const Outlook *outlook, Target target) {
    return target.foe && is_guarded(outlook, target.foe);
}

/* Returns the foe's distance, adjusted so that the most urgent target has the lowest. A sleeping
 * hole is shot only when no other foe is near. Motes are best shot where they are packed. A boss
 * comes before any foe that is not near, and a raider by its distance from the ward. */
static float target_cost(const Outlook *outlook, const StormFoeSnapshot *foe, Vec2 place,
                         const ShapeSnapshot *ward) {
    const StormFoeRow *row = row_of_foe(outlook->seen, foe);
    float distance = vec2_distance(place, outlook->place);
    if (is_mote(row))
        return distance < URGENT_RANGE / 2
                   ? distance
                   : distance + 400 - 3 * (float)min_i(foe->crowd.pressure, 40);
    if (row->boss) distance = min_f(distance, 2 * URGENT_RANGE);
    if (ward && row->raids) distance = min_f(distance, vec2_distance(place, ward->box.centre));
    const float closing = vec2_dot(foe->velocity, vec2_toward(place, outlook->place, vec2(0, 0)));
    return distance - 0.3f * closing + (foe->arrival < 1 ? 150.0f : 0) +
           (foe->is_immune ? 1500.0f : 0) + (!row->boss && is_guarded(outlook, foe) ? 200.0f : 0) +
           (row->behaviour != BEHAVIOUR_HOLE ? 0
            : foe->awake                     ? -120.0f
                                             : 450.0f);
}

/* A foe that is solid or is behind a wall is a poor target. */
Target choose_target(const Outlook *outlook) {
    const StormSnapshot *seen = outlook->seen;
    const ShapeSnapshot *ward = storm_ward(seen);
    Target target = {0};
    float lowest_cost = INFINITY;
    for (const StormFoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        if (foe->is_ally) continue;
        const Vec2 place = vec2_along(foe->pose.now, foe->velocity, outlook->delay);
        float cost = target_cost(outlook, foe, place, ward);
        if (cost < lowest_cost &&
            (foe->is_solid || shapes_block_line(&seen->mechanics, outlook->place, place)))
            cost += 600;
        if (cost >= lowest_cost) continue;
        lowest_cost = cost;
        target = (Target){foe, vec2_along(place, foe->velocity,
                                          vec2_distance(place, outlook->place) /
                                              max_f(outlook->ship->shot_speed, 1))};
    }
    return target;
}

const ShapeSnapshot *choose_prism(const Outlook *outlook, Target target) {
    const MechanicsSnapshot *seen = &outlook->seen->mechanics;
    const ShapeSnapshot *best = NULL;
    float best_alignment = 0.5f;
    for (const ShapeSnapshot *zone = seen->shapes.rows;
         target.foe && zone < seen->shapes.rows + seen->shapes.count; zone++) {
        if (!shape_is(zone->row, outlook->rules->prism_tag.key) ||
            zone->seconds_left < outlook->delay + 0.2f)
            continue;
        const float alignment = vec2_dot(vec2_toward(outlook->place, zone->box.centre, vec2(0, 0)),
                                         vec2_toward(zone->box.centre, target.place, vec2(0, 0)));
        if (alignment <= best_alignment) continue;
        best_alignment = alignment;
        best = zone;
    }
    return best;
}

/* Whether beams that leave the prism in that direction would meet a foe that they can hurt. */
static bool beams_would_hit(const Outlook *outlook, Vec2 prism, Vec2 way) {
    const StormSnapshot *seen = outlook->seen;
    for (const StormFoeSnapshot *foe = seen->foes.rows; foe < seen->foes.rows + seen->foes.count;
         foe++) {
        const Vec2 offset = vec2_sub(foe->pose.now, prism);
        const float ahead = vec2_dot(offset, way);
        if (ahead > 0 && !foe->is_ally && !foe->is_immune &&
            fabsf(vec2_cross(way, offset)) < row_of_foe(seen, foe)->size + BEAM_SPREAD * ahead)
            return true;
    }
    return false;
}

/* The pilot aims as near to the target as it can while its shots still go through the prism. */
Vec2 choose_aim(const Outlook *outlook, Target target, const ShapeSnapshot *prism) {
    if (!target.foe) return vec2(0, 0);
    const Vec2 direct = vec2_toward(outlook->place, target.place, outlook->ship->aim);
    if (!prism || vec2_distance(target.place, outlook->place) < URGENT_RANGE) return direct;
    const Vec2 centre = prism->box.centre,
               level = vec2_along(outlook->place, direct, vec2_distance(outlook->place, centre)),
               entry =
                   vec2_add(centre, vec2_limit(vec2_sub(level, centre), 0.6f * prism->box.reach)),
               way = vec2_toward(outlook->place, entry, direct);
    return beams_would_hit(outlook, centre, way) ? way : direct;
}
