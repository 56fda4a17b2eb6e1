/* Puts sprites and shapes into the pool, in the units of the canvas's lens. What lies wholly
 * outside the window is left out. */
#pragma once

#include "render/canvas.h"

/* A sprite whose feet are at 92% of its height stands on its point with this lift. */
#define ON_FEET 0.42f

typedef struct Placing {
    Vec2 at;
    float width;
    float height; /* 0 keeps the sprite's proportions. */
    float lift;   /* The share of its height by which its centre lies above `at`, on screen. */
    Vec2 facing;  /* The unit vector that its right side points along. Zero is upright. */
    bool mirrored;
    bool centred; /* whatever pivot the sprite has */
} Placing;

void draw_sprite(Canvas *canvas, Layer layer, const Sprite *sprite, Placing placing, Colour colour);
/* An upright sprite, centred, in its own colours. */
void draw_icon(Canvas *canvas, const Sprite *sprite, Vec2 centre, float width);

/* `squash` is height over width. */
void draw_mask(Canvas *canvas, Layer layer, Mask mask, Vec2 centre, float radius, float squash,
               Colour colour);
void draw_glow(Canvas *canvas, Layer layer, Vec2 centre, float radius, Colour colour);

void draw_line(Canvas *canvas, Layer layer, Vec2 from, Vec2 to, float width, Colour colour);
/* A line that fades and tapers towards its tail. */
void draw_streak(Canvas *canvas, Layer layer, Vec2 tail, Vec2 head, float width, Colour colour);

/* A band along part of a circle. Width and colour run from the start to the end. */
typedef struct Band {
    Vec2 centre;
    float radius;
    float start, sweep; /* radians */
    float widths[2];
    Colour colours[2];
} Band;

void draw_band(Canvas *canvas, Layer layer, Band band);
void draw_ring(Canvas *canvas, Layer layer, Vec2 centre, float radius, float width, Colour colour);

/* Fills part of a disc. The angles are in radians. */
void draw_wedge(Canvas *canvas, Layer layer, Vec2 centre, float radius, float start, float sweep,
                Colour colour);

/* Fills a box on the page, shading from top to bottom. */
void draw_fill(Canvas *canvas, Layer layer, Box box, Colour top, Colour bottom);
/* The same in pixels, and from any part of the atlas. */
void draw_pixels(Canvas *canvas, Layer layer, Box pixels, Region region, Colour top, Colour bottom);
/* Covers the whole window with a mask. */
void draw_over_window(Canvas *canvas, Layer layer, Mask mask, Colour colour);
