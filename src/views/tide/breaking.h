/* Draws a figure that is breaking apart: cracks of light that keep within its shape, and its
 * shards. They are functions of their arguments, and have no state. */
#pragma once

#include "render/billboard.h"

/* The first three are the arguments of draw_billboard. */
typedef struct Breaking {
    Billboard body;
    Vec2 feet, size;
    uint64_t seed;
} Breaking;

/* As `growth` rises from 0 to 1, the cracks spread from the figure's middle to its edges. */
void breaking_draw_cracks(Canvas *canvas, const Breaking *figure, float growth, Colour colour);
/* Returns the point of the world from which the cracks spread. */
Vec2 breaking_heart(const Canvas *canvas, const Breaking *figure);
/* At a `progress` of 0 the shards make up the figure. By 1 they have flown apart and gone. */
void breaking_draw_shards(Canvas *canvas, const Breaking *figure, float progress, Colour tint);
