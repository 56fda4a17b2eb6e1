/* Draws Prism Storm's flashes and rings. A flare is a TimedEffect with one of the kinds below,
 * whose `amount` is its size. */
#pragma once

#include "render/draw.h"
#include "render/timed_effects.h"

enum { FLARE_FLASH, FLARE_RING, FLARE_STAR, FLARE_IMPLOSION, FLARE_CROSS, FLARE_TRAIL };

void flare_draw(Canvas *canvas, const TimedEffect *flare);
