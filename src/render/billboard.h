/* The fast path for drawing tens of thousands of unrotated sprites. Call billboard_of once per
 * frame for each kind of sprite, then draw_billboard for each instance. An instance is one quad,
 * positioned in pixels. */
#pragma once

#include "render/canvas.h"

/* Valid only for the frame in which it was made. */
typedef struct Billboard {
    Picture *picture; /* NULL for no sprite. */
    Region edges;     /* The quad's edges relative to its anchor, as fractions of the drawn size. */
} Billboard;

/* `pixels_wide` is the approximate drawn width, which selects the mip level. `lift` is as in
 * SpritePlacement (render/draw.h). */
Billboard billboard_of(const Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift);

/* A Region as one SIMD vector. */
typedef float Edges __attribute__((vector_size(sizeof(Region)), aligned(sizeof(float))));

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

/* `at` and `size` are in pixels, and a negative width mirrors the sprite. The caller must cull. */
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
