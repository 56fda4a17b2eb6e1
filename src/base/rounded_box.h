/* A box with rounded corners, which is the form of every wall, zone and bounds. With no width or
 * height it is a circle, and with only a width it is a capsule. */
#pragma once

#include "base/vec2.h"

typedef struct RoundedBox {
    Vec2 centre;
    Vec2 axis; /* A unit vector along its width. */
    Vec2 half; /* Half the width and height of the box, before `radius` pads it. */
    float radius;
    float reach; /* All of it is within this distance of the centre. */
} RoundedBox;

/* Returns half the size of the smallest upright rectangle that holds the box. */
static inline Vec2 box_half_extent(const RoundedBox *box) {
    const Vec2 axis = {fabsf(box->axis.x), fabsf(box->axis.y)};
    return vec2(axis.x * box->half.x + axis.y * box->half.y + box->radius,
                axis.y * box->half.x + axis.x * box->half.y + box->radius);
}

/* Where a point lies relative to a box's outline. */
typedef struct Clearance {
    float distance; /* Negative inside. */
    Vec2 normal;    /* The outward direction at the nearest part of the outline. */
} Clearance;

/* The signed distance to a rounded box, worked out in the box's first quadrant. */
static inline Clearance box_clearance(const RoundedBox *box, Vec2 point) {
    const Vec2 offset = vec2_sub(point, box->centre);
    const Vec2 local = {vec2_dot(box->axis, offset), vec2_cross(box->axis, offset)};
    const Vec2 beyond = {fabsf(local.x) - box->half.x, fabsf(local.y) - box->half.y};
    const Vec2 outside = {max_f(beyond.x, 0), max_f(beyond.y, 0)};
    const Vec2 normal = vec2_unit_or(outside, beyond.x > beyond.y ? vec2(1, 0) : vec2(0, 1));
    return (Clearance){
        vec2_length(outside) + min_f(max_f(beyond.x, beyond.y), 0) - box->radius,
        vec2_turn_by(vec2(local.x < 0 ? -normal.x : normal.x, local.y < 0 ? -normal.y : normal.y),
                     box->axis)};
}
