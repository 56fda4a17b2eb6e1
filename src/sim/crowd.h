/* Moves bodies by the thousand while keeping them apart.
 *
 * In each motion step, once the grid is built: give every body a heading and a stride, by
 * crowd_chase or crowd_steer, and then call crowd_move. Nothing here outlasts the step.
 * The memory belongs to the arena given to crowd_init. */
#pragma once

#include "sim/grid.h"

/* Only this many bodies of one cell push, which bounds the cost of a pile. */
enum { PUSHERS_PER_CELL = 8 };
/* A crowd with a cell of more than this many is a pile, and is drained. */
enum { PILE = 2 * PUSHERS_PER_CELL };

typedef struct Goal {
    Vec2 place;
    float radius;
} Goal;

/* What one unit of overlap does in this step. */
typedef struct Separation {
    float push;  /* The distance it moves each of the two bodies. */
    float yield; /* The share of its stride that it costs the one behind. */
} Separation;

/* The bodies that push, in cell order. A giant counts here as one cell wide. */
typedef struct Pushers {
    float *x, *y, *radius;
    int *starts;
} Pushers;

typedef struct Crowd {
    float *heading_x, *heading_y, *stride;
    float *shove_x, *shove_y; /* Overlaps with giants. */
    Pushers pushers;
} Crowd;

void crowd_init(Crowd *crowd, Arena *arena, int capacity);

/* Heads every body for its nearest goal, at its own speed. There is at least one goal. */
void crowd_chase(Crowd *crowd, const Grid *grid, const Goal *goals, int goal_count, float dt);
static inline void crowd_steer(Crowd *crowd, int index, Vec2 step) {
    const Vec2 heading = vec2_unit_or(step, vec2(0, 0));
    crowd->heading_x[index] = heading.x;
    crowd->heading_y[index] = heading.y;
    crowd->stride[index] = vec2_length(step);
}

/* Moves the store that the grid was built from, which outdates the grid. */
void crowd_move(Crowd *crowd, const Grid *grid, Store *store, Separation separation);

/* The small step by which a body leaves a point that it shares with another. */
Vec2 crowd_nudge(const Store *store, int index);
