/* Draws soft-edged wedges of light, such as sunbeams and tongues of flame. */
#pragma once

#include "render/draw.h"

typedef struct Ray {
    Vec2 apex, end;
    float width; /* At its end. */
    Colour at_apex, at_end;
} Ray;

void ray_draw(Canvas *canvas, Layer layer, Ray ray);

/* Draws uneven rays all round a point. They lengthen and turn as `progress` rises from 0 to 1, and
 * reduced flashing dims them. */
void rays_draw_fan(Canvas *canvas, Layer layer, Vec2 centre, float length, float progress,
                   Colour colour);
