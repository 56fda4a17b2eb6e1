/* Draws a figure that is breaking apart: cracks that keep within its shape, the light that comes
 * through them, and its shards. They are functions of their arguments, and have no state. */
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
/* Draws rays round a point of the world. They lengthen and turn as `progress` rises to 1. */
void breaking_draw_rays(Canvas *canvas, Vec2 centre, float length, float progress, Colour colour);
/* At a `progress` of 0 the shards make up the figure. By 1 they have flown apart and gone. */
void breaking_draw_shards(Canvas *canvas, const Breaking *figure, float progress, Colour tint);
