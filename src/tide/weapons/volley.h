/* The geometry of one firing, which weapons and the warnings of them share. All pure. */
#pragma once

#include "tide/tables/tables.h"

/* Where the nth attack of a volley heads. Blades, arcs and wheeling beams are spaced evenly. Of the
 * other shapes the first goes dead on, and the rest to either side in turn: an even fan would miss
 * its target with both of two bolts. */
static inline Vec2 volley_heading(AttackShape shape, const Power *power, Vec2 heading, int nth) {
    if (shape == SHAPE_ORBIT || shape == SHAPE_ARC ||
        (shape == SHAPE_BEAM && power->of[POWER_TURN] > 0))
        return vec2_turn(heading, TAU * (float)nth / power->of[POWER_AMOUNT]);
    const int steps = (nth + 1) / 2;
    return vec2_turn(heading, radians(power->of[POWER_SPREAD]) * (float)(nth % 2 ? steps : -steps));
}

/* Whether a body within an arc's reach, at that offset from its point, touches the arc.
 * `edge` is the direction of half the arc's width. */
static inline bool arc_touches(Vec2 heading, Vec2 edge, float size, Vec2 offset, float radius) {
    /* Seen from the arc, and mirrored onto its left half. */
    const Vec2 local = {vec2_dot(heading, offset), fabsf(vec2_cross(heading, offset))};
    return local.x >= edge.x * vec2_length(local) ||
           segment_distance_squared(vec2(0, 0), vec2_scale(edge, size), local) < radius * radius;
}
