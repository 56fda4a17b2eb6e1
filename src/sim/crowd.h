/* Crowd movement: moves thousands of bodies and pushes overlapping ones apart.
 *
 * In each motion step, build the grid, give every body a heading and a stride (the distance it
 * wants to move) with crowd_chase or crowd_steer, and then call crowd_move. What a body
 * keeps from one step to the next is in its store's columns. The memory belongs to the arena given
 * to crowd_init. */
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

/* A body's pressure is never above this. In a crowd at rest it is about 1. */
#define MAX_PRESSURE 9.0f

/* How a crowd with PHYSICS_MOMENTUM moves. */
typedef struct Momentum {
    float spring;       /* The acceleration that a unit of overlap causes. */
    float drag;         /* The share of its velocity that a body loses in a second. */
    float top_speed;    /* Of that velocity. */
    float squeeze;      /* The overlap ahead that stops a body's walk, as a share of its radius. */
    float acceleration; /* How fast it regains its pace, in radii a second each second. */
    float pace_growth;  /* The share of its pace that it also gains a second, with nobody ahead. */
} Momentum;

/* How overlapping bodies separate in this step. */
typedef struct Separation {
    /* These two are per unit of overlap. With momentum, `squeeze` takes the place of `yield`. */
    float push;  /* The distance that each of the two bodies is pushed. */
    float yield; /* The fraction of its stride that a body loses when pushed backwards. */
    float pressure_response; /* The share of the way that pressure moves to its present value. */
    float dt;
    Momentum momentum;
} Separation;

/* The bodies of one grid row that push others, in cell order. A giant (see Grid) counts as one cell
 * wide here. */
typedef struct Pushers {
    float *x, *y, *radius;
    int *starts; /* The index of each cell's first pusher, and then the end of the last cell. */
} Pushers;

/* What overlaps with giants add to each body's sums in the kernel; see BodyBatch there. */
typedef struct Shoves {
    float *x, *y, *overlap, *against;
} Shoves;

typedef struct Crowd {
    float *heading_x, *heading_y, *stride;
    Shoves shoves;
    Pushers *rows;   /* One for each row of the grid. */
    Pushers thinned; /* Room for the rows that have overfull cells. */
    float *narrowed; /* Each body's radius as a pusher, while there are giants. */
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

/* Moves the bodies. `store` must be the one that the grid was built from. Afterwards the grid
 * describes where they were before, which crowd_origin gives until the next sort. */
void crowd_move(Crowd *crowd, const Grid *grid, Store *store, Separation separation);
static inline Vec2 crowd_origin(const Store *store, int index) {
    return vec2(store->spare.x[index], store->spare.y[index]);
}

/* Call this after crowd_move. Returns the first of the bodies that was not wholly inside the
 * circle both before and after its move, or their end if there is none. */
int crowd_leaves_circle(const Grid *grid, Part bodies, Vec2 centre, float radius);

/* Returns a small deterministic offset that separates a body from others at the same position. */
Vec2 crowd_nudge(const Store *store, int index);
