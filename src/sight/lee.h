/* The sheltered ground behind something solid, which a surge parts round. */
#pragma once

#include "base/rounded_box.h"

/* A triangle whose base lies across the back of the wall, and whose tip is downstream. */
typedef struct Lee {
    Vec2 base; /* The middle of the base. */
    Vec2 heading;
    float half_width, length;
} Lee;

/* Returns how far the box reaches from its centre in a direction. */
static inline float box_extent_along(const RoundedBox *box, Vec2 way) {
    return fabsf(vec2_dot(box->axis, way)) * box->half.x +
           fabsf(vec2_cross(box->axis, way)) * box->half.y + box->radius;
}

/* `heading` is the way that the surge runs. The foes close in again within a few widths. */
static inline Lee lee_behind(const RoundedBox *box, Vec2 heading) {
    const float half_width = box_extent_along(box, vec2_left(heading));
    return (Lee){vec2_along(box->centre, heading, box_extent_along(box, heading)), heading,
                 half_width, 3 * half_width};
}

static inline bool lee_contains(const Lee *lee, Vec2 place) {
    const Vec2 offset = vec2_sub(place, lee->base);
    const float along = vec2_dot(offset, lee->heading);
    return along >= 0 && fabsf(vec2_cross(lee->heading, offset)) * lee->length <
                             lee->half_width * (lee->length - along);
}

/* The safest place in it for a body of that radius. */
static inline Vec2 lee_refuge(const Lee *lee, float radius) {
    return vec2_along(lee->base, lee->heading, 1.5f * radius);
}
