/* Boxes with round or cut corners, sharp at any scale. */
#pragma once

#include "render/canvas.h"

/* A part (fill, edge or halo) whose colour is left zeroed is not drawn. */
typedef struct Panel {
    float corner;
    bool cut; /* Chamfer the corners instead of rounding them. */
    Colour top, bottom;
    Colour edge;
    float edge_width;
    Colour halo;
    float halo_width;
} Panel;

void draw_panel(Canvas *canvas, Box box, Panel panel);
/* The common case: round corners and one colour. */
void draw_pill(Canvas *canvas, Box box, float corner, Colour colour);
