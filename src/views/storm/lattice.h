/* The warping background grid, a mass-spring system. Each node has springs to its four neighbours
 * and a weak one to its home position, so the grid is flat at rest. The border is pinned. The
 * lattice is cosmetic and never affects the simulation.
 *
 * Each frame, apply impulses and set the dents, call lattice_advance, and call lattice_unfold
 * before drawing. The memory belongs to the arena given to lattice_init. */
#pragma once

#include "base/arena.h"
#include "storm/tables.h"

enum { LATTICE_HZ = 120, LATTICE_MAX_STEPS = 6, LATTICE_MAX_DENTS = 16 };

/* A lasting distortion that pulls in and twists the nodes around it, as a black hole does. */
typedef struct Dent {
    Vec2 place;
    float radius, depth;
} Dent;

typedef struct Lattice {
    LatticeRules rules;
    Vec2 half, cell;
    int across, up; /* The number of nodes in a row and in a column. */
    /* One array per axis (x, y), with the nodes in row-major order. */
    float *offset[2], *speed[2];
    float *shown[2];       /* The offsets to draw, computed by lattice_unfold. */
    float *next, *scratch; /* A step writes one axis's new offsets to `next`, then swaps. */
    Dent dents[LATTICE_MAX_DENTS];
    int dent_count;
    float steps_owed;
} Lattice;

void lattice_init(Lattice *lattice, Arena *arena, LatticeRules rules, Vec2 half);

/* Pushes the nodes around `place` outwards at up to `speed`, or inwards if that is negative. */
void lattice_blast(Lattice *lattice, Vec2 place, float radius, float speed);
/* Like lattice_blast, for the nodes within `width` of a circle, such as a passing shock wave. */
void lattice_blast_ring(Lattice *lattice, Vec2 centre, float radius, float width, float speed);
/* Drags the nodes around `place` along with `velocity`, like a ship's wake. */
void lattice_wake(Lattice *lattice, Vec2 place, float radius, Vec2 velocity);
/* Brings one node to rest at its home, so that ripples rebound from it. */
void lattice_pin(Lattice *lattice, int column, int row);
/* Simulates at LATTICE_HZ, with at most LATTICE_MAX_STEPS steps per call. Each step applies
 * `dents`. */
void lattice_advance(Lattice *lattice, float seconds);

/* Computes `shown`: the offsets, limited just enough that no cell turns inside out. */
void lattice_unfold(Lattice *lattice);

static inline Vec2 lattice_home(const Lattice *lattice, int column, int row) {
    return vec2((float)column * lattice->cell.x - lattice->half.x,
                (float)row * lattice->cell.y - lattice->half.y);
}

static inline Vec2 lattice_shown_offset(const Lattice *lattice, int column, int row) {
    return vec2(lattice->shown[0][row * lattice->across + column],
                lattice->shown[1][row * lattice->across + column]);
}
