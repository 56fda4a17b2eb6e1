/* How the player wants things drawn. */
#pragma once

#include <stdbool.h>

#include "render/palette.h"

/* Settings files store these numbers. QUALITY_AUTO is only a player's choice: drawing gets one of
 * the others, from render/auto_quality.h. */
typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_AUTO } Quality;

typedef struct DisplayOptions {
    Quality quality;
    Palette palette;
    /* Scales the HUD. Menu pages already fill the window at 1, so they can only shrink. */
    float interface_scale;
    float shake, effect_opacity; /* 0 to 1 */
    bool numbers;                /* Show damage and score pop-ups. */
    bool reduced_flashing;       /* No bright flashes or blinking. */
    float resolution; /* The world is drawn at this share of the window's width and height. */
    bool slow_motion; /* Great moments slow the game for an instant. */
} DisplayOptions;

#define DEFAULT_DISPLAY_OPTIONS                                                                    \
    ((DisplayOptions){QUALITY_HIGH, PALETTE_NORMAL, 1, 1, 1, true, false, 1, true})
