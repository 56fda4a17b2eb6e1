/* A light map: draw lights into it, and it is multiplied over what the window holds. It is small,
 * since light is soft and the cost of a frame on a weak GPU is pixels. */
#pragma once

#include "render/canvas.h"

typedef struct Lighting {
    ViewTransform transform;
    Vec2 size;
    SDL_Texture *map;
} Lighting;

/* Until lighting_end, drawing goes into the map, in the same units as before. */
Lighting lighting_begin(Canvas *canvas, Colour ambient);
void lighting_end(Canvas *canvas, Lighting lighting);
