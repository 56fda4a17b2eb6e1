/* The fastest path for drawing a sprite that is only a few pixels wide: one quad or one triangle,
 * in any colour.
 *
 * A vertex colour can only darken a picture. A miniature is therefore the sprite shrunk to the size
 * at which it is drawn, with its own colour divided out. The caller says what mean colour it should
 * have on the screen. Its `colour` gives back the sprite's look, and anything up to white is
 * possible. Call miniature_of once per frame for each kind of sprite, and draw_miniature for each
 * instance. */
#pragma once

#include "render/billboard.h"
#include "render/shade.h"

/* The shaded picture keeps the sprite's contrast. The pale one gives up most of it to be brighter.
 */
typedef enum Tone { TONE_SHADED, TONE_PALE, TONE_COUNT } Tone;

/* Valid for the frame in which it was made, while the atlas's generation is the same. */
typedef struct Miniature {
    Shade colour;             /* The sprite's mean colour. */
    Shade gains[TONE_COUNT];  /* A mean colour times this is the vertex colour that gives it. */
    Edges texels[TONE_COUNT]; /* The bounds of the quad or the triangle in the atlas. */
    Edges edges;              /* The same bounds, as in Billboard. */
    bool is_triangle;         /* Its apex is at the top. It cuts off the sprite's corners. */
} Miniature;

/* `pixels_wide` and `lift` are as for billboard_of. It may empty the atlas. */
Miniature miniature_of(Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift,
                       bool as_triangle);

/* Writes a triangle's three corners, and one more that the next triangle overwrites. */
static inline void edges_put_triangle(Vec2 *out, Edges edges) {
    const Edges base = {edges[0], edges[3], edges[2], edges[3]},
                apex = {(edges[0] + edges[2]) * 0.5f, edges[1], edges[0], edges[1]};
    memcpy(out, &base, sizeof base);
    memcpy(out + 2, &apex, sizeof apex);
}

/* `at` and `size` are as for draw_billboard. `colour` is the mean colour that it should have, and
 * its alpha is ignored. Triangles lie beneath all the quads that are in the pool. */
static inline void draw_miniature(Canvas *canvas, const Miniature *miniature, Vec2 at, Vec2 size,
                                  Shade colour) {
    const Tone tone =
        shade_peak(colour * miniature->gains[TONE_SHADED]) > 1 ? TONE_PALE : TONE_SHADED;
    const Colour tint = colour_of_shade(colour * miniature->gains[tone] + (Shade){0, 0, 0, 1});
    const Edges edges = (Edges){at.x, at.y, at.x, at.y} +
                        miniature->edges * (Edges){size.x, size.y, size.x, size.y};
    if (!miniature->is_triangle) {
        const Quad quad = pool_quad(&canvas->pool, LAYER_PAINT);
        edges_put(quad.places, edges);
        edges_put(quad.texels, miniature->texels[tone]);
        tints_fill(quad.tints, tint, tint);
        return;
    }
    Triangles *batch = &canvas->pool.triangles;
    if (batch->count == MAX_TRIANGLES)
        pool_flush_triangles(&canvas->pool, canvas->renderer, &canvas->atlas);
    const int first = 3 * batch->count++;
    edges_put_triangle(&batch->places[first], edges);
    edges_put_triangle(&batch->texels[first], miniature->texels[tone]);
    tints_fill((Tints *)&batch->tints[first], tint, tint);
}
