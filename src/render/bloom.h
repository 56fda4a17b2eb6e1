/* Bloom: the bright parts of a scene are blurred into their surroundings. */
#pragma once

#include "render/canvas.h"

/* Makes all that has been drawn since offscreen_begin glow. What is drawn afterwards stays sharp.
 */
void bloom_spread(Canvas *canvas, float strength);
