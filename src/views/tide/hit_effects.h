/* Draws the effects of instant attacks: lightning, sweeps, blasts and rings. Each effect is a
 * TimedEffect with one of the kinds below. */
#pragma once

#include "render/draw.h"
#include "render/flourishes.h"

enum {
    HIT_EFFECT_LIGHTNING,
    HIT_EFFECT_SWEEP,
    HIT_EFFECT_WAVES,
    HIT_EFFECT_NOVA,
    HIT_EFFECT_PULSE,
    HIT_EFFECT_RING,
    HIT_EFFECT_FLASH,
    HIT_EFFECT_MENDING,
    HIT_EFFECT_BLINK
};

void hit_effect_draw(Canvas *canvas, const TimedEffect *item);
