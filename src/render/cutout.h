/* Upright sprites by the ten thousand. What is the same for all of one kind is worked out once a
 * frame, and each is then one quad, placed in pixels. */
#pragma once

#include "render/canvas.h"

/* It holds for one frame. */
typedef struct Cutout {
    Picture *picture; /* NULL for no sprite. */
    Region edges;     /* From the point that it is placed by, in its own widths and heights. */
} Cutout;

/* `pixels_wide` is about how wide it will be drawn, and `lift` is as in Placing. */
Cutout cutout_of(const Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift);

/* A negative width mirrors it. Nothing is culled. */
static inline void draw_cutout(Canvas *canvas, Layer layer, const Cutout *cutout, Vec2 at,
                               Vec2 size, Colour colour) {
    const Region from = canvas_region(canvas, cutout->picture), edges = cutout->edges;
    const float left = at.x + edges.left * size.x, right = at.x + edges.right * size.x,
                top = at.y + edges.top * size.y, bottom = at.y + edges.bottom * size.y;
    SDL_Vertex *out = pool_quad(&canvas->pool, layer);
    out[0] = (SDL_Vertex){{left, top}, colour, {from.left, from.top}};
    out[1] = (SDL_Vertex){{right, top}, colour, {from.right, from.top}};
    out[2] = (SDL_Vertex){{right, bottom}, colour, {from.right, from.bottom}};
    out[3] = (SDL_Vertex){{left, bottom}, colour, {from.left, from.bottom}};
}
