/* Draws the effects of instant attacks: lightning, sweeps, blasts and rings. Each effect is a
 * TimedEffect with one of the kinds below. For a sweep, waves or a nova, `toward` is the vector to
 * the middle of the arc, and `amount` is its angle in degrees. Lightning and a blink run from
 * `place` to `toward`. Otherwise `amount` is a radius. */
#pragma once

#include "render/draw.h"
#include "render/timed_effects.h"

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
