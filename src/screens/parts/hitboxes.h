/* The second page of the F3 overlay: the foe grid and every hitbox, drawn over the world. */
#pragma once

#include "driver/run.h"
#include "render/canvas.h"

/* Draws in the canvas's present transform, which must be the world's. `blend` is how far the frame
 * stands between the previous tick and the last. */
void hitboxes_draw(Canvas *canvas, const Run *run, float blend, bool with_grid);
