#include "mechanics/placed.h"

const Shape *shape_of(const Mechanics *mechanics, int source) {
    return source > 0 ? &mechanics->book.effects[source - 1]->shape
                      : &mechanics->game.geometry.rows[-1 - source];
}

bool shape_is(const Shape *shape, SymbolKey key) {
    return tags_have(shape->tags, key) || (shape->id && symbol_key(shape->id) == key);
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
