/* Bloom: the scene is drawn off screen, and its bright parts are blurred into their surroundings.
 * Call bloom_begin, draw what should glow, call bloom_spread, draw what should stay sharp, and call
 * bloom_end. */
#pragma once

#include "render/canvas.h"

/* Redirects drawing, until bloom_end, to a window-sized texture cleared to `background`. */
void bloom_begin(Canvas *canvas, Colour background);
/* Makes all that has been drawn so far glow. What is drawn afterwards stays sharp. */
void bloom_spread(Canvas *canvas, float strength);
/* Draws the off-screen texture over the window. It fades from transparent at pixel column
 * `clear_at` to opaque at `solid_at`. Pass 0 for both to cover the whole window. */
void bloom_end(Canvas *canvas, float clear_at, float solid_at);
