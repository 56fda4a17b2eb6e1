#include "mechanics/placed.h"
#include "mechanics/budget.h"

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

/* The walls and bounds come first among the placed shapes. */
static const Placed *solids_end(const Mechanics *mechanics) {
    return mechanics->placed + mechanics->state.solid_shapes;
}

/* Returns the bounds that the point is deepest within or nearest to, or NULL if there are none. */
static const Placed *nearest_bounds(const Mechanics *mechanics, Kind side, Vec2 point,
                                    Clearance *nearest) {
    const Placed *found = NULL;
    *mechanics->wall_work_left -= mechanics->state.solid_shapes;
    for (const Placed *placed = mechanics->placed; placed < solids_end(mechanics); placed++) {
        if (placed->kind != SHAPE_KIND_BOUNDS || !(placed->affects & side)) continue;
        const Clearance clearance = box_clearance(&placed->box, point);
        *mechanics->wall_work_left -= COST_OF_CLEARANCE;
        if (found && clearance.distance >= nearest->distance) continue;
        found = placed;
        *nearest = clearance;
    }
    return found;
}

static void push_out_of_walls(const Mechanics *mechanics, Traveller traveller, Passage *passage) {
    *mechanics->wall_work_left -= mechanics->state.solid_shapes;
    for (const Placed *wall = mechanics->placed; wall < solids_end(mechanics); wall++) {
        const float reach = wall->box.reach + traveller.radius;
        if (vec2_distance_squared(wall->box.centre, passage->place) >= reach * reach ||
            wall->kind != SHAPE_KIND_WALL || !(wall->affects & traveller.side))
            continue;
        const Clearance clearance = box_clearance(&wall->box, passage->place);
        *mechanics->wall_work_left -= COST_OF_CLEARANCE;
        if (clearance.distance < traveller.radius)
            *passage = (Passage){
                vec2_along(passage->place, clearance.normal, traveller.radius - clearance.distance),
                clearance.normal, wall->source};
    }
}

/* A corner takes two pushes, one from each side. */
static void pull_into_bounds(const Mechanics *mechanics, Traveller traveller, Passage *passage) {
    for (int push = 0; push < 2; push++) {
        Clearance clearance = {0};
        const Placed *bounds =
            nearest_bounds(mechanics, traveller.side, passage->place, &clearance);
        if (!bounds) return;
        const float excess = clearance.distance +
                             min_f(traveller.radius, min_f(bounds->box.half.x, bounds->box.half.y) +
                                                         bounds->box.radius);
        if (excess <= 0.001f) return;
        const Vec2 inward = vec2_scale(clearance.normal, -1);
        *passage =
            (Passage){vec2_along(passage->place, inward, excess),
                      push ? vec2_unit_or(vec2_add(passage->normal, inward), inward) : inward,
                      bounds->source};
    }
}

/* A long move is made in parts, so that it does not jump over a thin wall. */
Passage placed_travel(const Mechanics *mechanics, Traveller traveller, Vec2 from, Vec2 to) {
    enum { MAX_PARTS = 16 };
    if (!mechanics->state.solid_shapes ||
        limit_note(mechanics->game.limits, LIMIT_WALL_BUDGET, *mechanics->wall_work_left < 0))
        return (Passage){.place = to};
    Clearance start = {0};
    const bool is_bounded = nearest_bounds(mechanics, traveller.side, from, &start) &&
                            (!traveller.may_be_outside || start.distance < 0);
    const int parts =
        clamp_i(floor_i(vec2_distance(from, to) / max_f(traveller.radius, 2)) + 1, 1, MAX_PARTS);
    const Vec2 part = vec2_scale(vec2_sub(to, from), 1 / (float)parts);
    Passage passage = {.place = from};
    for (int i = 0; i < parts; i++) {
        passage.place = vec2_add(passage.place, part);
        push_out_of_walls(mechanics, traveller, &passage);
        if (is_bounded) pull_into_bounds(mechanics, traveller, &passage);
    }
    return passage.shape ? passage : (Passage){.place = to};
}
