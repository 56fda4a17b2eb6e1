/* The grid that bends. Each node is held by its four neighbours and weakly by its home, so flat is
 * the rest shape; the border is pinned. It is scenery, and never feeds back into the rules.
 * The memory belongs to the arena given to lattice_init. */
#pragma once

#include "base/arena.h"
#include "storm/tables.h"

enum { LATTICE_HZ = 120, LATTICE_MAX_STEPS = 6, LATTICE_MAX_DENTS = 16 };

/* What holds the nodes around it drawn in and twisted, as a hole does. */
typedef struct Dent {
    Vec2 place;
    float radius, depth;
} Dent;

typedef struct Lattice {
    LatticeRules rules;
    Vec2 half, cell;
    int across, up; /* nodes */
    /* By axis, and then node by node along each row. */
    float *offset[2], *speed[2];
    float *shown[2];       /* The offsets that lattice_unfold last worked out. */
    float *next, *scratch; /* `next` is where a step writes an axis of the offsets. */
    Dent dents[LATTICE_MAX_DENTS];
    int dent_count;
    float steps_owed;
} Lattice;

void lattice_init(Lattice *lattice, Arena *arena, LatticeRules rules, Vec2 half);

/* Throws the nodes around a place outwards, at up to that speed; inwards if it is negative. */
void lattice_blast(Lattice *lattice, Vec2 place, float radius, float speed);
/* The same for the nodes near a circle, as a front passes. */
void lattice_blast_ring(Lattice *lattice, Vec2 centre, float radius, float width, float speed);
/* Drags the nodes around a place along. */
void lattice_wake(Lattice *lattice, Vec2 place, float radius, Vec2 velocity);
/* Steps at its own fixed rate, a few steps at most, holding the dents that are set. */
void lattice_advance(Lattice *lattice, float seconds);

/* Works out `shown`: the offsets, eased just enough that no cell is turned over. */
void lattice_unfold(Lattice *lattice);

static inline Vec2 lattice_home(const Lattice *lattice, int column, int row) {
    return vec2((float)column * lattice->cell.x - lattice->half.x,
                (float)row * lattice->cell.y - lattice->half.y);
}

static inline Vec2 lattice_shown_offset(const Lattice *lattice, int column, int row) {
    return vec2(lattice->shown[0][row * lattice->across + column],
                lattice->shown[1][row * lattice->across + column]);
}
