/* A flow field over the area around the party. Each cell gives the direction that leads around the
 * walls to the nearest hero. A Flow holds no pointers, since it is serialized with the run. */
#pragma once

#include "mechanics/mechanics.h"
#include "tide/stage/terrain.h"

enum {
    FLOW_COLUMNS = 72,
    FLOW_LINES = 44,
    FLOW_CELLS = FLOW_COLUMNS * FLOW_LINES,
    FLOW_MAX_WALLS = 96,
    OFF_FIELD = -1
};

typedef struct FlowCell {
    int8_t x, y;  /* Direction to move in, or zero to head straight for the hero. */
    uint8_t wall; /* 1-based index in Flow.walls of the wall a body here may touch, or 0. */
} FlowCell;

/* A zeroed Flow covers nothing. */
typedef struct Flow {
    Vec2 origin;
    float cells_per_unit;
    FlowCell cells[FLOW_CELLS];
    Wall walls[FLOW_MAX_WALLS];
    int wall_count;
} Flow;

/* The shapes that foes must find their way round, besides the terrain's obstacles. */
typedef struct Barriers {
    const Placed *rows; /* Walls and bounds. Only the stage's own count. */
    int count;
} Barriers;

/* Builds a field that extends at least `half` each way from `centre`. Each cell records the nearest
 * wall that a body with a radius of up to `girth` could touch from it. Returns false if the area
 * has more than FLOW_MAX_WALLS walls. */
bool flow_build(Flow *flow, const Terrain *terrain, Barriers barriers, Vec2 centre, Vec2 half,
                float girth, const Vec2 *goals, int goal_count);

/* Returns the index of the cell that contains `place`, or OFF_FIELD. */
static inline int flow_cell(const Flow *flow, Vec2 place) {
    const Vec2 at = vec2_scale(vec2_sub(place, flow->origin), flow->cells_per_unit);
    return at.x > 0 && at.x < FLOW_COLUMNS && at.y > 0 && at.y < FLOW_LINES
               ? (int)at.y * FLOW_COLUMNS + (int)at.x
               : OFF_FIELD;
}
