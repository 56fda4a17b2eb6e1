/* A light map: draw lights between lighting_begin and lighting_end, and the result is multiplied
 * over the window. The map has a low resolution, because light is soft and a weak GPU is limited by
 * fill rate. */
#pragma once

#include "render/canvas.h"

typedef struct Lighting {
    ViewTransform transform;
    Vec2 size;
    SDL_Texture *map;
} Lighting;

/* Clears the map to `ambient` and redirects drawing to it until lighting_end. The caller's units do
 * not change. */
Lighting lighting_begin(Canvas *canvas, Colour ambient);
void lighting_end(Canvas *canvas, Lighting lighting);
