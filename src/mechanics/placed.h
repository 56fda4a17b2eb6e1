/* Questions about the shapes as they stand in this step. geometry.h puts them there. */
#pragma once

#include "mechanics/mechanics.h"

/* Returns the row behind a Placed.source. */
const Shape *shape_of(const Mechanics *mechanics, int source);
/* Whether the shape has that name or tag. */
bool shape_is(const Shape *shape, SymbolKey key);

bool placed_contains(const Mechanics *mechanics, const Placed *placed, Vec2 point);
bool placed_any_contains(const Mechanics *mechanics, SymbolKey key, Vec2 point);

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

/* Returns the heading after a bounce off a surface with that normal. */
static inline Vec2 heading_reflected(Vec2 heading, Vec2 normal) {
    return vec2_unit_or(vec2_along(heading, normal, -2 * min_f(vec2_dot(heading, normal), 0)),
                        heading);
}
