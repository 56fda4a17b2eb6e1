/* Draws the world into a texture, at the resolution that the display options ask for, and then
 * stretches it over the window. Whatever is drawn after offscreen_end is sharp at any resolution.
 */
#pragma once

#include "render/canvas.h"

/* Redirects drawing, until offscreen_end, to a texture cleared to `background`. The canvas's size
 * becomes the texture's, and its transform shrinks to match, so the caller's units do not change.
 * The texture is canvas_target(canvas, 0). */
CanvasSpace offscreen_begin(Canvas *canvas, Colour background);
/* Covers the window with the texture. `window` is what offscreen_begin returned. */
void offscreen_end(Canvas *canvas, CanvasSpace window);
/* Like offscreen_end, but the texture fades from transparent at the window's pixel column
 * `clear_at` to opaque at `solid_at`. */
void offscreen_end_faded(Canvas *canvas, CanvasSpace window, float clear_at, float solid_at);

/* What is drawn between these two is laid out as if `pixels` were the whole window, and appears
 * there. */
CanvasSpace inset_begin(Canvas *canvas, Box pixels);
void inset_end(Canvas *canvas, CanvasSpace window, Box pixels);
