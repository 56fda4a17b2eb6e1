#include "mechanics/placed.h"

const Shape *shape_of(const Mechanics *mechanics, int source) {
    return source > 0 ? &mechanics->book.effects[source - 1]->shape
                      : &mechanics->game.geometry.rows[-1 - source];
}

const Placed *placed_find(const Mechanics *mechanics, SymbolKey key) {
    for (int i = 0; i < mechanics->state.placed_count; i++)
        if (shape_is(shape_of(mechanics, mechanics->placed[i].source), key))
            return &mechanics->placed[i];
    return NULL;
}

bool placed_contains(const Mechanics *mechanics, const Placed *placed, Vec2 point) {
    return (box_clearance(&placed->box, point).distance < 0) !=
           (placed->kind == SHAPE_KIND_ZONE && shape_of(mechanics, placed->source)->outside);
}

bool placed_any_contains(const Mechanics *mechanics, SymbolKey key, Vec2 point) {
    for (const Placed *placed = mechanics->placed;
         placed < mechanics->placed + mechanics->state.placed_count; placed++)
        if (placed_contains(mechanics, placed, point) &&
            shape_is(shape_of(mechanics, placed->source), key))
            return true;
    return false;
}

Current placed_current(const Mechanics *mechanics, const Placed *zone) {
    return (Current){zone->box, shape_of(mechanics, zone->source)->outside, zone->flow, zone->pull,
                     zone->swirl};
}
