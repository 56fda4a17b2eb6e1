/* The ground, and what is strewn over it. The field has no edge, so nothing is stored: each
 * square of it hashes to what it holds. The memory belongs to the arena given to scenery_init. */
#pragma once

#include "views/tide/frame.h"

enum { MAX_PIECES = 1024 };

/* One scenery row, and the share of the squares' hashes that it claims. */
typedef struct Strewing {
    const SceneryRow *row;
    const Sprite *sprite;
    float first_share;
} Strewing;

typedef struct Piece {
    const Sprite *sprite;
    Placing placing;
} Piece;

typedef struct Pieces {
    Piece items[MAX_PIECES];
    int count;
} Pieces;

typedef struct Scenery {
    const Sprite *ground;
    Strewing *strewings;
    int strewing_count;
} Scenery;

void scenery_init(Scenery *scenery, const Ui *ui, const TideTables *tables, int stage,
                  Arena *arena);
/* Tiles an area of the world, and lays the flat scenery on it. */
void scenery_draw_ground(const Scenery *scenery, Canvas *canvas, Box area, Colour tint);
/* Lists the pieces of one layer that reach into an area. */
void scenery_gather(const Scenery *scenery, Box area, int layer, Pieces *pieces);
/* Adds the blocks of the walls in view, and takes out the pieces that would stand in them. */
void scenery_add_walls(const Frame *frame, Pieces *pieces);
