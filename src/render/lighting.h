/* Lighting, from a list of soft lights. It can be applied in two ways. A light map is multiplied
 * over all that has been drawn. A light grid holds the same values in memory, so that sprites drawn
 * after the map can take their light as a vertex colour, and can also be brighter than it. */
#pragma once

#include "render/canvas.h"
#include "render/shade.h"

enum { MAX_LIGHTS = 32, LIGHT_COLUMNS = 96, LIGHT_ROWS = 54 };

/* The members are the arguments of draw_mask. A radius of 0 covers the whole window. */
typedef struct Light {
    Layer layer;
    Mask mask;
    Vec2 centre;
    float radius, squash;
    Colour colour;
} Light;

typedef struct Lights {
    Colour ambient;
    Light items[MAX_LIGHTS];
    int count;
} Lights;

/* The light at the centre of each cell of the canvas, with the top row first. */
typedef struct LightGrid {
    Shade cells[LIGHT_ROWS][LIGHT_COLUMNS];
    Vec2 per_pixel; /* Cells per pixel. */
} LightGrid;

/* A light that is invisible, or that does not fit in the list, is left out. */
void lights_add(Lights *lights, Light light);

/* Draws the light map, and multiplies it over the canvas. The map has a low resolution, because
 * light is soft and a weak GPU is limited by fill rate. */
void lighting_draw(Canvas *canvas, const Lights *lights);

void light_grid_build(LightGrid *grid, const Canvas *canvas, const Lights *lights);
/* Multiplies the tint of every vertex in the pool's layers by the light at its place. */
void light_grid_apply(const LightGrid *grid, Pool *pool);

/* Returns the light of the cell that holds the pixel, or of the nearest cell. */
static inline Shade light_grid_cell(const LightGrid *grid, Vec2 pixel) {
    return grid->cells[(int)clamp_f(pixel.y * grid->per_pixel.y, 0, LIGHT_ROWS - 1)]
                      [(int)clamp_f(pixel.x * grid->per_pixel.x, 0, LIGHT_COLUMNS - 1)];
}
