/* How the player wants things drawn. */
#pragma once

#include "render/palette.h"

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;

typedef struct DisplayOptions {
    Quality quality;
    Palette palette;
    float
        interface_scale; /* The HUD follows it. A page fills the window at 1, so it only shrinks. */
    float shake, effect_opacity; /* 0 to 1 */
    bool numbers;                /* of damage and of score */
    bool calm;                   /* Nothing flashes brightly, or blinks. */
} DisplayOptions;

#define DEFAULT_DISPLAY_OPTIONS                                                                    \
    ((DisplayOptions){QUALITY_HIGH, PALETTE_NORMAL, 1, 1, 1, true, false})
