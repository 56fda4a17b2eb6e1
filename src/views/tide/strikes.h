/* The look of what strikes at once: lightning, sweeps, blasts and rings. */
#pragma once

#include "render/draw.h"
#include "render/flourishes.h"

enum {
    STRIKE_LIGHTNING,
    STRIKE_SWEEP,
    STRIKE_WAVES,
    STRIKE_NOVA,
    STRIKE_PULSE,
    STRIKE_RING,
    STRIKE_FLASH
};

void strike_draw(Canvas *canvas, const Flourish *item);
