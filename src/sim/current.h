/* Currents and vortices, which carry the bodies of a crowd. */
#pragma once

#include "base/rounded_box.h"
#include "sim/grid.h"

typedef struct Current {
    RoundedBox box;
    bool outside; /* It covers everything but the box. */
    /* Its speeds along the box's axis, towards its centre, and anticlockwise round that. */
    float flow, pull, swirl;
} Current;

/* Returns the current's velocity at a point within it. A pull never overshoots in `dt`. */
static inline Vec2 current_velocity(const Current *current, Vec2 point, float dt) {
    const Vec2 inward = vec2_toward(point, current->box.centre, vec2(0, 0));
    const float pull = min_f(current->pull, vec2_distance(point, current->box.centre) / dt);
    return vec2_along(vec2_along(vec2_scale(current->box.axis, current->flow), inward, pull),
                      vec2_left(inward), -current->swirl);
}

/* Carries the bodies that began this step in the current, each by its mobility. Call it just after
 * crowd_move, on a store with at least PHYSICS_PRESSURE. Without momentum it moves them outright.
 * With momentum it brings their velocity the share `grip` of the way to its own, which packs them
 * against their springs as moving them would not. Returns how many bodies it tested. */
int current_carry(const Current *current, const Grid *grid, float dt, float grip);
