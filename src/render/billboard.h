/* Upright sprites by the ten thousand. What is the same for all of one kind is worked out once a
 * frame, and each is then one quad, placed in pixels. */
#pragma once

#include "render/canvas.h"

/* It holds for one frame. */
typedef struct Billboard {
    Picture *picture; /* NULL for no sprite. */
    Region edges;     /* From the point that it is placed by, in its own widths and heights. */
} Billboard;

/* `pixels_wide` is about how wide it will be drawn, and `lift` is as in Placing. */
Billboard billboard_of(const Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift);

/* A Region as one vector. */
typedef float Edges __attribute__((vector_size(sizeof(Region))));

static inline Edges edges_of(const Region *region) {
    Edges edges;
    memcpy(&edges, region, sizeof edges);
    return edges;
}

static inline void edges_put(Corners *out, Edges edges) {
    const Edges top = {edges[0], edges[1], edges[2], edges[1]},
                bottom = {edges[2], edges[3], edges[0], edges[3]};
    memcpy(&out->at[0], &top, sizeof top);
    memcpy(&out->at[2], &bottom, sizeof bottom);
}

/* A negative width mirrors it. Nothing is culled. */
static inline void draw_billboard(Canvas *canvas, Layer layer, const Billboard *billboard, Vec2 at,
                                  Vec2 size, Colour colour) {
    const Region from = canvas_region(canvas, billboard->picture);
    const Quad quad = pool_quad(&canvas->pool, layer);
    edges_put(quad.places,
              (Edges){at.x, at.y, at.x, at.y} +
                  edges_of(&billboard->edges) * (Edges){size.x, size.y, size.x, size.y});
    edges_put(quad.texels, edges_of(&from));
    tints_fill(quad.tints, colour, colour);
}
