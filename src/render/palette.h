/* Colour-blind palettes. Each moves the colour difference that the player cannot see into a channel
 * that they can. Greys are unchanged, so a palette can be applied both to pictures and to their
 * tints, including those from mods. */
#pragma once

#include "render/colour.h"

typedef enum Palette { PALETTE_NORMAL, PALETTE_RED_GREEN, PALETTE_BLUE_YELLOW } Palette;

static inline Uint8 palette_channel(int value) {
    return (Uint8)clamp_i(value, 0, 255);
}

static inline Colour palette_shift(Palette palette, Colour colour) {
    if (palette == PALETTE_RED_GREEN) {
        /* Pinks and violets turn towards blue, and greens towards yellow. Oranges have little blue
         * to begin with, and stay warm. */
        const int missed = colour.r - colour.g;
        colour.b =
            palette_channel(colour.b + (missed > 0 ? missed * colour.b / 200 : missed * 2 / 5));
    } else if (palette == PALETTE_BLUE_YELLOW) {
        /* Yellows and greens turn towards red, and blues away from it. */
        colour.r = palette_channel(colour.r + (colour.g - colour.b) * 3 / 5);
    }
    return colour;
}
