/* Queues sprites and shapes in the canvas's sprite pool. Positions and sizes are in the units of
 * canvas->transform unless stated otherwise. Sprites, masks and lines that lie wholly outside the
 * window are culled. */
#pragma once

#include "render/canvas.h"

/* The SpritePlacement.lift that puts a sprite's feet, 92% of the way down the image, on `at`. */
#define ON_FEET 0.42f

/* The position, size and orientation of a sprite. */
typedef struct SpritePlacement {
    Vec2 at;
    float width;
    float height; /* 0 keeps the sprite's proportions. */
    float lift;   /* How far the centre is above `at` on screen, as a fraction of the height. */
    Vec2 facing;  /* Rotation: the unit vector of the sprite's x axis. Zero is upright. */
    bool mirrored;
    bool centred; /* Centre the sprite on `at`, ignoring its pivot. */
} SpritePlacement;

void draw_sprite(Canvas *canvas, Layer layer, const Sprite *sprite, SpritePlacement placing,
                 Colour colour);
/* Draws a sprite unrotated, centred and untinted, to fit a square of side `width`. */
void draw_icon(Canvas *canvas, const Sprite *sprite, Vec2 centre, float width);

/* `squash` is height over width. */
void draw_mask(Canvas *canvas, Layer layer, Mask mask, Vec2 centre, float radius, float squash,
               Colour colour);
void draw_glow(Canvas *canvas, Layer layer, Vec2 centre, float radius, Colour colour);

void draw_line(Canvas *canvas, Layer layer, Vec2 from, Vec2 to, float width, Colour colour);
/* One piece of a curve. Each end is cut along its unit normal, so that pieces meet with no gap. */
void draw_mitred_line(Canvas *canvas, Layer layer, const Vec2 ends[2], const Vec2 normals[2],
                      float width, Colour colour);
/* A line that fades and tapers towards its tail. */
void draw_streak(Canvas *canvas, Layer layer, Vec2 tail, Vec2 head, float width, Colour colour);

/* An arrowhead that points along the unit vector `way`, with arms of length `size`. */
void draw_chevron(Canvas *canvas, Vec2 tip, Vec2 way, float size, Colour colour);

/* A stroked arc. Its width and colour are interpolated from the start to the end. */
typedef struct Band {
    Vec2 centre;
    float radius;
    float start, sweep; /* radians */
    float widths[2];
    Colour colours[2];
} Band;

void draw_band(Canvas *canvas, Layer layer, Band band);
/* A band of one width and colour. The angles are in radians. */
void draw_arc(Canvas *canvas, Layer layer, Vec2 centre, float radius, float start, float sweep,
              float width, Colour colour);
void draw_ring(Canvas *canvas, Layer layer, Vec2 centre, float radius, float width, Colour colour);

/* Fills part of a disc. The angles are in radians. */
void draw_wedge(Canvas *canvas, Layer layer, Vec2 centre, float radius, float start, float sweep,
                Colour colour);

/* Fills a convex quad, whose first two corners have the colour `first`, and the others `last`. */
void draw_quad(Canvas *canvas, Layer layer, Corners corners, Colour first, Colour last);

/* Fills a box with a vertical gradient. */
void draw_fill(Canvas *canvas, Layer layer, Box box, Colour top, Colour bottom);
/* Like draw_fill, but the box is in pixels and is textured with a region of the atlas. */
void draw_pixels(Canvas *canvas, Layer layer, Box pixels, Region region, Colour top, Colour bottom);
/* Covers the whole window with a mask. */
void draw_over_window(Canvas *canvas, Layer layer, Mask mask, Colour colour);
