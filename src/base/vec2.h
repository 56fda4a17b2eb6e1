/* Points and directions in the plane. In the world y points up; on the screen it points down. */
#pragma once

#include <stdbool.h>

#include "base/maths.h"

typedef struct Vec2 {
    float x, y;
} Vec2;

static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

/* from + direction × distance */
static inline Vec2 vec2_along(Vec2 from, Vec2 direction, float distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 vec2_mix(Vec2 from, Vec2 to, float share) {
    return vec2_along(from, vec2_sub(to, from), share);
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive when b lies anticlockwise of a. */
static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline bool vec2_is_zero(Vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline float vec2_length(Vec2 v) {
    return sqrtf(vec2_dot(v, v));
}

static inline float vec2_distance_squared(Vec2 a, Vec2 b) {
    return vec2_dot(vec2_sub(a, b), vec2_sub(a, b));
}

static inline float vec2_distance(Vec2 a, Vec2 b) {
    return sqrtf(vec2_distance_squared(a, b));
}

/* The direction of v, or `otherwise` when v is too short to have one. */
static inline Vec2 vec2_unit_or(Vec2 v, Vec2 otherwise) {
    const float length = vec2_length(v);
    return length > 1e-6f ? vec2(v.x / length, v.y / length) : otherwise;
}

static inline Vec2 vec2_toward(Vec2 from, Vec2 to, Vec2 otherwise) {
    return vec2_unit_or(vec2_sub(to, from), otherwise);
}

static inline Vec2 vec2_limit(Vec2 v, float max) {
    const float length = vec2_length(v);
    return length > max ? vec2_scale(v, max / length) : v;
}

/* A quarter turn anticlockwise. */
static inline Vec2 vec2_left(Vec2 v) {
    return vec2(-v.y, v.x);
}

static inline Vec2 vec2_from_angle(float angle) {
    return vec2(cosine(angle), sine(angle));
}

/* The angle may be any number of turns. */
static inline Vec2 vec2_from_degrees(double degrees) {
    const double angle = clamp_d(degrees - floor(degrees / 360) * 360, 0, 360);
    return angle == 0 ? vec2(1, 0)
                      : vec2_unit_or(vec2_from_angle(radians((float)angle)), vec2(1, 0));
}

/* Returns the direction of v, from -180 to 180. */
static inline double vec2_degrees(Vec2 v) {
    return arc_tangent(v.y, v.x) / PI * 180;
}

/* Turns v by the angle that the unit vector `by` makes with the x axis. */
static inline Vec2 vec2_turn_by(Vec2 v, Vec2 by) {
    return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

static inline Vec2 vec2_turn(Vec2 v, float angle) {
    return angle == 0 ? v : vec2_turn_by(v, vec2_from_angle(angle));
}

/* Turns a unit vector by any number of degrees. */
static inline Vec2 heading_turned(Vec2 heading, float degrees) {
    return degrees == 0 ? heading
                        : vec2_unit_or(vec2_turn_by(heading, vec2_from_degrees(degrees)), heading);
}

/* Turns the unit vector `from` towards the unit vector `to`, by at most `angle`. */
static inline Vec2 vec2_steer(Vec2 from, Vec2 to, float angle) {
    if (angle >= PI || vec2_dot(from, to) >= cosine(angle)) return to;
    return vec2_unit_or(vec2_turn(from, vec2_cross(from, to) < 0 ? -angle : angle), to);
}

/* Returns how far along the segment its closest point to `point` lies: 0 at `from`, 1 at `to`. */
static inline float segment_closest_t(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 run = vec2_sub(to, from);
    return saturate(vec2_dot(vec2_sub(point, from), run) / max_f(vec2_dot(run, run), 1e-12f));
}

static inline float segment_distance_squared(Vec2 from, Vec2 to, Vec2 point) {
    return vec2_distance_squared(vec2_mix(from, to, segment_closest_t(from, to, point)), point);
}
