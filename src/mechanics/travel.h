/* Moves bodies among the walls and bounds. No move ever passes through a wall, however long the
 * move is and however thin the wall. */
#pragma once

#include "mechanics/mechanics.h"

/* Rebuilds the index that the functions below use. Call it whenever the shapes have been placed. */
void walls_index(Mechanics *mechanics);

/* The result of moving a body among walls and bounds. */
typedef struct Passage {
    Vec2 place;
    Vec2 normal; /* Away from the wall that it met, or zero. */
    int shape;   /* That wall's Placed.source, or 0. */
} Passage;

typedef struct Traveller {
    Kind side; /* KIND_PLAYER or KIND_FOE: which shapes hold it. */
    float radius;
    bool may_be_outside; /* Bounds hold it only if it starts within them. */
} Traveller;

/* Moves a circle from `from` towards `to`, out of walls and within bounds. It slides along what it
 * meets. Pass the same point twice to find the nearest free place. */
Passage placed_travel(const Mechanics *mechanics, Traveller traveller, Vec2 from, Vec2 to);

/* Returns the radius of a circle round the point that no wall and no edge of the bounds comes into.
 * It changes only `work_left`, so any thread may call it. */
float clearing_radius(const Mechanics *mechanics, Kind side, Vec2 point, int64_t *work_left);

/* Returns the velocity without the part that goes into a surface with that normal. */
static inline Vec2 velocity_along_wall(Vec2 velocity, Vec2 normal) {
    return vec2_along(velocity, normal, -min_f(vec2_dot(velocity, normal), 0));
}

/* Returns the heading after a bounce off a surface with that normal. */
static inline Vec2 heading_reflected(Vec2 heading, Vec2 normal) {
    return vec2_unit_or(vec2_along(heading, normal, -2 * min_f(vec2_dot(heading, normal), 0)),
                        heading);
}
