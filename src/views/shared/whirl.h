/* Draws a zone that swirls the crowd as a whirlpool: arms of foam that wind into a dark eye. It is
 * drawn over the foes, which hide the ground where a vortex matters. */
#pragma once

#include "mechanics/snapshot.h"
#include "render/draw.h"

/* It draws nothing for any other zone. `size` is 1 for lines of the usual width. */
void whirl_draw(Canvas *canvas, Layer layer, const ShapeSnapshot *zone, float size, float time,
                Colour colour);
