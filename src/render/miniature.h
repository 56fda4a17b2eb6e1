/* The fastest path for drawing a sprite that is only a few pixels wide: one quad or one triangle,
 * in any colour.
 *
 * A vertex colour can only darken a picture. A miniature is therefore the sprite shrunk to the size
 * at which it is drawn, with its own colour divided out. The caller says what mean colour it should
 * have on the screen. Its `colour` gives back the sprite's look, and anything up to white is
 * possible. Call miniature_of once per frame for each kind of sprite, and then
 * miniature_put_triangle or draw_miniature for each instance. */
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
} Miniature;

/* `pixels_wide` and `lift` are as for billboard_of. A triangle has its apex at the top, and cuts
 * off the sprite's corners. It may empty the atlas. */
Miniature miniature_of(Canvas *canvas, const Sprite *sprite, float pixels_wide, float lift,
                       bool as_triangle);

/* Writes a triangle's three corners, and one more that the next triangle overwrites. */
static inline void edges_put_triangle(Vec2 *out, Edges edges) {
    const Edges base = {edges[0], edges[3], edges[2], edges[3]},
                apex = {(edges[0] + edges[2]) * 0.5f, edges[1], edges[0], edges[1]};
    memcpy(out, &base, sizeof base);
    memcpy(out + 2, &apex, sizeof apex);
}

/* One instance. `at` and `size` are as for draw_billboard. `colour` is the mean colour that it
 * should have, and its alpha is ignored. */
typedef struct MiniatureLook {
    const Miniature *miniature;
    Vec2 at, size;
    Shade colour;
} MiniatureLook;

static inline Tone miniature_tone(MiniatureLook look) {
    return shade_peak(look.colour * look.miniature->gains[TONE_SHADED]) > 1 ? TONE_PALE
                                                                            : TONE_SHADED;
}

static inline Colour miniature_tint(MiniatureLook look, Tone tone) {
    return colour_of_shade(look.colour * look.miniature->gains[tone] + (Shade){0, 0, 0, 1});
}

static inline Edges miniature_edges(MiniatureLook look) {
    return (Edges){look.at.x, look.at.y, look.at.x, look.at.y} +
           look.miniature->edges * (Edges){look.size.x, look.size.y, look.size.x, look.size.y};
}

/* Queues a miniature that was made as a quad. */
static inline void draw_miniature(Canvas *canvas, MiniatureLook look) {
    const Tone tone = miniature_tone(look);
    const Colour tint = miniature_tint(look, tone);
    const Quad quad = pool_quad(&canvas->pool, LAYER_PAINT);
    edges_put(quad.places, miniature_edges(look));
    edges_put(quad.texels, look.miniature->texels[tone]);
    tints_fill(quad.tints, tint, tint);
}

/* Writes one that was made as a triangle, as the batch's `nth`. Any thread may call it. */
static inline void miniature_put_triangle(Triangles *batch, int nth, MiniatureLook look) {
    const Tone tone = miniature_tone(look);
    const Colour tint = miniature_tint(look, tone);
    const int first = 3 * nth;
    edges_put_triangle(&batch->places[first], miniature_edges(look));
    edges_put_triangle(&batch->texels[first], look.miniature->texels[tone]);
    tints_fill((Tints *)&batch->tints[first], tint, tint);
}
