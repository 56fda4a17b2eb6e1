/* How the player wants things drawn. */
#pragma once

#include <stdbool.h>

#include "render/palette.h"

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;

typedef struct DisplayOptions {
    Quality quality;
    Palette palette;
    /* Scales the HUD. Menu pages already fill the window at 1, so they can only shrink. */
    float interface_scale;
    float shake, effect_opacity; /* 0 to 1 */
    bool numbers;                /* Show damage and score pop-ups. */
    bool reduced_flashing;       /* Reduced flashing: no bright flashes or blinking. */
} DisplayOptions;

#define DEFAULT_DISPLAY_OPTIONS                                                                    \
    ((DisplayOptions){QUALITY_HIGH, PALETTE_NORMAL, 1, 1, 1, true, false})
