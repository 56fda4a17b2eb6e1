/* Finds a way for a player round walls and through doorways, by an A* search of a coarse grid. The
 * ground is surveyed only where the search goes, so a short detour costs little. */
#pragma once

#include "base/vec2.h"

typedef struct Ground {
    float room; /* The distance to the nearest thing that stops a player. */
    bool is_harmful;
} Ground;

typedef struct Surveyor {
    Ground (*survey)(const void *context, Vec2 place);
    const void *context;
    float radius; /* Of the player. */
} Surveyor;

typedef struct Route {
    Vec2 waypoint; /* The place to head straight for. */
    float length;
    bool is_direct;  /* The waypoint is the goal itself. */
    bool is_blocked; /* No way was found. The waypoint leads as near to the goal as one can get. */
} Route;

/* Harmful ground is crossed only to save a long detour. For a goal that lies beyond the grid, the
 * route is a good guess. */
Route route_find(const Surveyor *surveyor, Vec2 from, Vec2 to);
