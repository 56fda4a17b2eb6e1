/* A stage's obstacles. The field has no edge, so none is stored: each square of it hashes to the
 * wall that it holds. A wall keeps clear of its square's sides, so walls never close a way. */
#pragma once

#include "tide/tables/tables.h"

typedef struct Terrain {
    const TideTables *tables;
    const StageRow *stage;
    uint64_t seed;
} Terrain;

/* A row of round blocks, which stops whatever comes within `radius` of the line between its ends.
 */
typedef struct Wall {
    int row;    /* NO_ROW where there is no wall. */
    int blocks; /* 0 where there is none. */
    Vec2 from, to;
    float radius;
} Wall;

static inline bool terrain_is_open(const Terrain *terrain) {
    return terrain->stage->obstacles.count == 0;
}

/* The number of the column or line of squares that a coordinate lies in. */
static inline int terrain_square(const Terrain *terrain, float coordinate) {
    return floor_i(coordinate / terrain->stage->obstacle_spacing + 0.5f);
}

/* The square in which the heroes start has none. */
Wall terrain_wall(const Terrain *terrain, int column, int line);
/* The nearest place at which a body of that radius stands clear of the wall. */
Vec2 wall_clear(const Wall *wall, Vec2 place, float radius);
/* The same for the wall of the square that the place lies in. */
Vec2 terrain_clear(const Terrain *terrain, Vec2 place, float radius);

/* How far an obstacle may reach from the centre of its square. */
static inline float terrain_room(const StageRow *stage) {
    return stage->obstacle_spacing * (0.5f - stage->obstacle_lane);
}
