/* A stage's obstacles. The world is infinite, so they are not stored. It is divided into squares,
 * and a hash of the seed and a square's coordinates generates that square's wall, if any. A wall
 * stays clear of its square's edges, so walls never join up to block a route. */
#pragma once

#include "tide/tables/tables.h"

typedef struct Terrain {
    const TideTables *tables;
    const StageRow *stage;
    uint64_t seed;
} Terrain;

/* A line of round blocks. It collides as a capsule: everything within `radius` of the segment from
 * `from` to `to`. */
typedef struct Wall {
    int row;    /* Row in the obstacles table, or NO_ROW if there is no wall. */
    int blocks; /* 0 if there is no wall. */
    Vec2 from, to;
    float radius;
} Wall;

static inline bool terrain_is_open(const Terrain *terrain) {
    return terrain->stage->obstacles.count == 0;
}

/* Converts a world x or y coordinate to the column or line number of its square. */
static inline int terrain_square(const Terrain *terrain, float coordinate) {
    return floor_i(coordinate / terrain->stage->obstacle_spacing + 0.5f);
}

/* Generates the wall of a square. Square (0, 0), where the heroes start, never has one. */
Wall terrain_wall(const Terrain *terrain, int column, int line);
/* Returns the position nearest to `place` at which a body of that radius does not overlap the
 * wall. */
Vec2 wall_push_out(const Wall *wall, Vec2 place, float radius);
/* Like wall_push_out, for the wall of the square that contains `place`. */
Vec2 terrain_push_out(const Terrain *terrain, Vec2 place, float radius);

/* How far an obstacle may reach from the centre of its square. */
static inline float terrain_max_extent(const StageRow *stage) {
    return stage->obstacle_spacing * (0.5f - stage->obstacle_lane);
}
