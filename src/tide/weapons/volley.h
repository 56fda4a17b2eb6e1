/* The geometry of a volley (all the attacks of one firing), shared by weapons and their telegraphs.
 * These functions are pure. */
#pragma once

#include "tide/tables/tables.h"

/* Returns the direction of the nth attack of a volley. Blades, arcs and rotating beams are spaced
 * evenly around a circle. For other shapes the first attack goes straight at the target and the
 * rest alternate to either side, because a symmetric fan of two bolts would miss with both. */
static inline Vec2 volley_heading(AttackShape shape, const Power *power, Vec2 heading, int nth) {
    if (shape == SHAPE_ORBIT || shape == SHAPE_ARC ||
        (shape == SHAPE_BEAM && power->of[POWER_TURN] > 0))
        return vec2_turn(heading, TAU * (float)nth / power->of[POWER_AMOUNT]);
    const int steps = (nth + 1) / 2;
    return vec2_turn(heading, radians(power->of[POWER_SPREAD]) * (float)(nth % 2 ? steps : -steps));
}

/* Whether a body touches an arc of radius `size`. The caller has already checked that the body is
 * within that radius. `offset` is the body's position relative to the arc's origin, and `edge` is
 * the unit vector at half the arc's angle. */
static inline bool arc_touches(Vec2 heading, Vec2 edge, float size, Vec2 offset, float radius) {
    /* Transform into the arc's local space, and mirror onto its left half. */
    const Vec2 local = {vec2_dot(heading, offset), fabsf(vec2_cross(heading, offset))};
    return local.x >= edge.x * vec2_length(local) ||
           segment_distance_squared(vec2(0, 0), vec2_scale(edge, size), local) < radius * radius;
}
