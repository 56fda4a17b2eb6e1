/* What the bounds, walls and zones in a snapshot mean to a player. The pilots steer by it, and the
 * views choose a shape's look by it. With no shapes, no function changes a place or a direction. */
#pragma once

#include "mechanics/snapshot.h"

typedef enum ZoneRole {
    ZONE_ROLE_HARMFUL,  /* It hurts or hinders players. */
    ZONE_ROLE_FRIENDLY, /* It helps players, or affects only foes. */
    ZONE_ROLE_NEUTRAL,  /* It is at most a current, or a place that triggers know. */
} ZoneRole;

/* A formula's value is not known here, so one for damage or for speed counts as harmful. */
bool status_is_harmful(const StatusRow *status);
/* `statuses` is the game's table of them. */
ZoneRole zone_role(const ShapeSnapshot *zone, const StatusRow *statuses);
/* Returns how far a place is from a shape's edge. It is negative where the shape is in force. */
float shape_distance(const ShapeSnapshot *shape, Vec2 place);
bool zone_has_current(const ShapeSnapshot *zone);
/* Returns the velocity that a zone's currents give to a body at that place. */
Vec2 zone_current(const ShapeSnapshot *zone, Vec2 place);

/* Returns a snapshot with only the shapes that can affect a player within `range` of `place`,
 * which makes the functions below cheaper there. Those shapes are copied to `buffer`. If they do
 * not fit, the snapshot is returned whole. */
MechanicsSnapshot shapes_near(const MechanicsSnapshot *seen, Vec2 place, float range,
                              ShapeSnapshot *buffer, int capacity);

/* Returns the distance to the nearest wall or bounds that would stop a player. It is negative where
 * a player cannot be, and INFINITY if there are none. */
Clearance shapes_room(const MechanicsSnapshot *seen, Vec2 place);
/* Returns where a player of that radius ends up, who sets out for `to` and takes `seconds` over it.
 * Currents carry the player, who slides along whatever is in the way. */
Vec2 shapes_travel(const MechanicsSnapshot *seen, Vec2 from, Vec2 to, float radius, float seconds);
/* Returns the unit vector `way`, or the way round a wall that blocks it within `look_ahead`. */
Vec2 shapes_detour(const MechanicsSnapshot *seen, Vec2 place, Vec2 way, float look_ahead);
/* Returns 0 at `margin` or more from every harmful zone, and 1 at the edge of one. It goes on
 * rising with the depth inside, which leads a pilot out by the shortest way. */
float shapes_hazard(const MechanicsSnapshot *seen, const StatusRow *statuses, Vec2 place,
                    float margin);
/* Whether a wall or the bounds lie across the straight line between two places. */
bool shapes_block_line(const MechanicsSnapshot *seen, Vec2 from, Vec2 to);

/* Whether the segment touches the box. Near a rounded corner, a close miss may count too. */
bool box_meets_segment(const RoundedBox *box, Vec2 from, Vec2 to);
