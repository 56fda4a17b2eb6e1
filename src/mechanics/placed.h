/* Questions about the shapes as they stand in this step. geometry.h puts them there. */
#pragma once

#include "mechanics/mechanics.h"

/* Returns the row behind a Placed.source. */
const Shape *shape_of(const Mechanics *mechanics, int source);
/* Returns the first shape with that name or tag, or NULL. */
const Placed *placed_find(const Mechanics *mechanics, SymbolKey key);

bool placed_contains(const Mechanics *mechanics, const Placed *placed, Vec2 point);
bool placed_any_contains(const Mechanics *mechanics, SymbolKey key, Vec2 point);

static inline bool placed_has_current(const Placed *placed) {
    return placed->kind == SHAPE_KIND_ZONE &&
           (placed->flow != 0 || placed->pull != 0 || placed->swirl != 0);
}

Current placed_current(const Mechanics *mechanics, const Placed *zone);
