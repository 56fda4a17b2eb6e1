#include "sight/shapes.h"

#include "sight/lee.h"

bool status_is_harmful(const StatusRow *status) {
    return status->stuns || status->damage.value > 0 || status->damage.formula ||
           status->speed.value < 0 || status->speed.formula || status->damage_taken.value > 0;
}

ZoneRole zone_role(const ShapeSnapshot *zone, const StatusRow *statuses) {
    const int status = zone->row->status;
    switch (zone->row->look) {
    case LOOK_HAZARD: return ZONE_ROLE_HARMFUL;
    case LOOK_FRIENDLY: return ZONE_ROLE_FRIENDLY;
    case LOOK_NEUTRAL: return ZONE_ROLE_NEUTRAL;
    case LOOK_AUTO: break;
    }
    if (!zone->affects_players) return ZONE_ROLE_FRIENDLY;
    /* The built-in statuses, whose rows are below NO_ROW, are all harmful. */
    if (zone->damage > 0 || status < NO_ROW ||
        (status != NO_ROW && status_is_harmful(&statuses[status])))
        return ZONE_ROLE_HARMFUL;
    return zone->damage < 0 || status != NO_ROW ? ZONE_ROLE_FRIENDLY : ZONE_ROLE_NEUTRAL;
}

float shape_distance(const ShapeSnapshot *shape, Vec2 place) {
    const float distance = box_clearance(&shape->box, place).distance;
    return shape->outside ? -distance : distance;
}

bool zone_has_current(const ShapeSnapshot *zone) {
    return zone->flow != 0 || zone->pull != 0 || zone->swirl != 0;
}

Vec2 zone_current(const ShapeSnapshot *zone, Vec2 place) {
    const Vec2 inward = vec2_toward(place, zone->box.centre, vec2(0, 0));
    return vec2_along(vec2_along(vec2_scale(zone->box.axis, zone->flow), inward, zone->pull),
                      vec2_left(inward), -zone->swirl);
}

MechanicsSnapshot shapes_near(const MechanicsSnapshot *seen, Vec2 place, float range,
                              ShapeSnapshot *buffer, int capacity) {
    MechanicsSnapshot near = *seen;
    near.shapes.rows = buffer;
    near.shapes.count = 0;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        if (!shape->affects_players ||
            (shape->kind != SHAPE_KIND_BOUNDS && shape_distance(shape, place) > range))
            continue;
        if (near.shapes.count == capacity) return *seen;
        buffer[near.shapes.count++] = *shape;
    }
    return near;
}

Clearance shapes_room(const MechanicsSnapshot *seen, Vec2 place) {
    Clearance wall = {INFINITY, {0, 0}}, bounds = {-INFINITY, {0, 0}};
    for (int i = 0; i < seen->shapes.count && seen->shapes.rows[i].kind != SHAPE_KIND_ZONE; i++) {
        const ShapeSnapshot *shape = &seen->shapes.rows[i];
        const float reach = shape->box.reach + max_f(wall.distance, 0) + 1;
        if (!shape->affects_players ||
            (shape->kind == SHAPE_KIND_WALL &&
             vec2_distance_squared(shape->box.centre, place) > reach * reach))
            continue;
        const Clearance clearance = box_clearance(&shape->box, place);
        if (shape->kind == SHAPE_KIND_WALL && clearance.distance < wall.distance) wall = clearance;
        if (shape->kind == SHAPE_KIND_BOUNDS && -clearance.distance > bounds.distance)
            bounds = (Clearance){-clearance.distance, vec2_scale(clearance.normal, -1)};
    }
    return bounds.distance > -INFINITY && bounds.distance < wall.distance ? bounds : wall;
}

static bool is_zone_for_players(const ShapeSnapshot *shape) {
    return shape->kind == SHAPE_KIND_ZONE && shape->affects_players;
}

static Vec2 current_at(const MechanicsSnapshot *seen, Vec2 place) {
    Vec2 total = {0, 0};
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *zone = &seen->shapes.rows[i];
        if (is_zone_for_players(zone) && shape_distance(zone, place) < 0)
            total = vec2_add(total, zone_current(zone, place));
    }
    return total;
}

Vec2 shapes_travel(const MechanicsSnapshot *seen, Vec2 from, Vec2 to, float radius, float seconds) {
    enum { MAX_PARTS = 16 };
    if (seen->shapes.count == 0) return to;
    const Vec2 move = vec2_along(vec2_sub(to, from), current_at(seen, from), seconds);
    const int parts = clamp_i(floor_i(vec2_length(move) / max_f(radius, 2)) + 1, 1, MAX_PARTS);
    for (int part = 0; part < parts; part++) {
        from = vec2_along(from, move, 1 / (float)parts);
        const Clearance room = shapes_room(seen, from);
        if (room.distance < radius) from = vec2_along(from, room.normal, radius - room.distance);
    }
    return from;
}

Vec2 shapes_detour(const MechanicsSnapshot *seen, Vec2 place, Vec2 way, float look_ahead) {
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *wall = &seen->shapes.rows[i];
        if (wall->kind != SHAPE_KIND_WALL || !wall->affects_players) continue;
        const Clearance clearance = box_clearance(&wall->box, place);
        if (clearance.distance > look_ahead || vec2_dot(clearance.normal, way) > -0.3f) continue;
        const bool is_centre_to_the_right = vec2_cross(vec2_sub(wall->box.centre, place), way) > 0;
        return vec2_scale(vec2_left(clearance.normal), is_centre_to_the_right ? -1 : 1);
    }
    return way;
}

float shapes_hazard(const MechanicsSnapshot *seen, const StatusRow *statuses, Vec2 place,
                    float margin) {
    const float doubling_depth = 60;
    float hazard = 0;
    for (int i = 0; i < seen->shapes.count; i++) {
        const ShapeSnapshot *zone = &seen->shapes.rows[i];
        if (!is_zone_for_players(zone) || zone_role(zone, statuses) != ZONE_ROLE_HARMFUL) continue;
        const float distance = shape_distance(zone, place);
        hazard += distance < 0 ? 1 - distance / doubling_depth : saturate(1 - distance / margin);
    }
    return hazard;
}

/* Each step is as long as the room at its start, so it cannot pass over anything. */
bool shapes_block_line(const MechanicsSnapshot *seen, Vec2 from, Vec2 to) {
    enum { MAX_STEPS = 24 };
    const Vec2 way = vec2_toward(from, to, vec2(0, 0));
    const float length = vec2_distance(from, to);
    float reached = 0;
    for (int step = 0; step < MAX_STEPS && reached < length; step++) {
        const float room = shapes_room(seen, vec2_along(from, way, reached)).distance;
        if (room < 1) return true;
        reached += room;
    }
    return false;
}

/* A separating axis test, along each of the box's axes and across the segment. */
bool box_meets_segment(const RoundedBox *box, Vec2 from, Vec2 to) {
    if (segment_distance_squared(from, to, box->centre) > box->reach * box->reach) return false;
    const Vec2 half = vec2_scale(vec2_sub(to, from), 0.5f),
               offset = vec2_sub(vec2_add(from, half), box->centre);
    const Vec2 axes[] = {box->axis, vec2_left(box->axis), vec2_left(vec2_unit_or(half, box->axis))};
    for (int i = 0; i < COUNT_OF(axes); i++)
        if (fabsf(vec2_dot(offset, axes[i])) >
            box_extent_along(box, axes[i]) + fabsf(vec2_dot(half, axes[i])))
            return false;
    return true;
}
