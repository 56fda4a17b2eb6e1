/* A flow field over the ground around the party: for each cell, which way leads round the walls to
 * the nearest hero. It holds no pointers, and is part of the state. */
#pragma once

#include "tide/stage/terrain.h"

enum {
    FLOW_COLUMNS = 72,
    FLOW_LINES = 44,
    FLOW_CELLS = FLOW_COLUMNS * FLOW_LINES,
    FLOW_MAX_WALLS = 96,
    OFF_FIELD = -1
};

typedef struct FlowCell {
    int8_t x, y;  /* The way to go. Zero where no wall makes it longer than the straight one. */
    uint8_t wall; /* The wall that a body here may touch, counted from 1; or 0. */
} FlowCell;

/* A zeroed Flow covers nothing. */
typedef struct Flow {
    Vec2 origin;
    float cells_per_unit;
    FlowCell cells[FLOW_CELLS];
    Wall walls[FLOW_MAX_WALLS];
} Flow;

/* Covers at least `half` each way from the centre. Bodies up to `girth` in radius are told of the
 * walls that they may touch. Returns false if there were more walls than the field can hold. */
bool flow_build(Flow *flow, const Terrain *terrain, Vec2 centre, Vec2 half, float girth,
                const Vec2 *goals, int goal_count);

static inline int flow_cell(const Flow *flow, Vec2 place) {
    const Vec2 at = vec2_scale(vec2_sub(place, flow->origin), flow->cells_per_unit);
    return at.x > 0 && at.x < FLOW_COLUMNS && at.y > 0 && at.y < FLOW_LINES
               ? (int)at.y * FLOW_COLUMNS + (int)at.x
               : OFF_FIELD;
}
