/* Draws the ground and the scenery scattered over it. The world is unbounded, so no placements are
 * stored: a hash of each grid square decides what it holds. The memory belongs to the arena given
 * to scenery_init. */
#pragma once

#include "views/tide/frame.h"

enum { MAX_PIECES = 8192, STONE_KINDS = 3 };

/* One row of the scenery table. Rows with the same layer and spacing share a grid. This row gets
 * the squares whose random value is from `first_share` up to `first_share + row->chance`. */
typedef struct ScatterRule {
    const SceneryRow *row;
    /* NULL if it is missing. Scenery gets no stand-in, which could be taken for an obstacle. */
    const Sprite *sprite, *glow;
    float first_share;
} ScatterRule;

/* One placed scenery sprite. */
typedef struct Piece {
    const Sprite *sprite;
    SpritePlacement placing;
    Colour tint;        /* For an upright piece. */
    const Sprite *glow; /* The parts of an upright piece that shine in the dark, or NULL. */
} Piece;

typedef struct Pieces {
    Piece items[MAX_PIECES];
    int count;
} Pieces;

typedef struct Scenery {
    const Sprite *ground, *beyond;     /* Either may be NULL. */
    float ground_luma;                 /* The ground's mean brightness, from 0 to 1. */
    const Sprite *stones[STONE_KINDS]; /* Walls and bounds are built of these. */
    Pieces *flat;                      /* Scratch space for scenery_draw_ground. */
    ScatterRule *rules;
    int rule_count;
} Scenery;

void scenery_init(Scenery *scenery, const Ui *ui, const TideTables *tables, int stage,
                  Arena *arena);
/* Tiles an area of the world with the ground texture, and draws the flat scenery on it. */
void scenery_draw_ground(const Scenery *scenery, Canvas *canvas, Box area, Colour tint);
/* Tiles all that lies outside the heroes' bounds with `beyond`, which must not be NULL. */
void scenery_draw_beyond(const Scenery *scenery, const Frame *frame);
/* Fills `pieces` with the upright scenery that may overlap the area. */
void scenery_gather_upright(const Scenery *scenery, Box area, Pieces *pieces);
/* Adds the blocks of the visible walls to `pieces`, and removes scenery that overlaps a wall. */
void scenery_add_walls(const Frame *frame, Pieces *pieces);
