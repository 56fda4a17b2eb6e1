/* Crowd movement: moves thousands of bodies and pushes overlapping ones apart.
 *
 * In each motion step, build the grid, give every body a heading and a stride (the distance it
 * wants to move) with crowd_chase or crowd_steer, and then call crowd_move. No data is kept from
 * one step to the next. The memory belongs to the arena given to crowd_init. */
#pragma once

#include "sim/grid.h"

/* At most this many bodies per cell push others, which bounds the cost of a dense crowd. */
enum { PUSHERS_PER_CELL = 8 };
/* If any cell holds more bodies than this, the crowd is a pile, and crowd_move also slides bodies
 * from overfull cells towards emptier ones. */
enum { PILE = 2 * PUSHERS_PER_CELL };

typedef struct Goal {
    Vec2 place;
    float radius;
} Goal;

/* How strongly overlapping bodies separate in this step. Both values are per unit of overlap. */
typedef struct Separation {
    float push;  /* The distance that each of the two bodies is pushed. */
    float yield; /* The fraction of its stride that a body loses when pushed backwards. */
} Separation;

/* The bodies that push others, in cell order. A giant (see Grid) counts as one cell wide here. */
typedef struct Pushers {
    float *x, *y, *radius;
    int *starts; /* The index of each cell's first pusher. */
} Pushers;

typedef struct Crowd {
    float *heading_x, *heading_y, *stride;
    float *shove_x, *shove_y; /* The summed push on each body from overlaps that involve a giant. */
    Pushers pushers;
} Crowd;

void crowd_init(Crowd *crowd, Arena *arena, int capacity);

/* Steers every body towards its nearest goal, at its own speed. Needs at least one goal. */
void crowd_chase(Crowd *crowd, const Grid *grid, const Goal *goals, int goal_count, float dt);
static inline void crowd_steer(Crowd *crowd, int index, Vec2 step) {
    const Vec2 heading = vec2_unit_or(step, vec2(0, 0));
    crowd->heading_x[index] = heading.x;
    crowd->heading_y[index] = heading.y;
    crowd->stride[index] = vec2_length(step);
}

/* Moves the bodies. `store` must be the one that the grid was built from, and the grid is stale
 * afterwards. */
void crowd_move(Crowd *crowd, const Grid *grid, Store *store, Separation separation);

/* Returns a small deterministic offset that separates a body from others at the same position. */
Vec2 crowd_nudge(const Store *store, int index);
