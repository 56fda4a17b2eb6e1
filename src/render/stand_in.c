#include "render/stand_in.h"

StandIn stand_in_dyed(StandInKind kind, uint32_t colour) {
    enum { STEPS = 5, STEP = 255 / STEPS };
    const Colour in = rgb(colour);
    const int brightest = max_i(in.r, max_i(in.g, in.b));
    if (brightest == 0) return (StandIn){kind, WHITE};
    uint32_t rounded = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const int channel = (int)(colour >> shift & 0xFF);
        rounded |= (uint32_t)((channel * STEPS + brightest / 2) / brightest * STEP) << shift;
    }
    return (StandIn){kind, rounded};
}

const char *stand_in_sprite(StandInKind kind) {
    switch (kind) {
    case STAND_IN_ICON: break;
    case STAND_IN_HERO: return "stand-in-hero";
    case STAND_IN_FOE: return "stand-in-foe";
    case STAND_IN_BREAKABLE: return "stand-in-breakable";
    case STAND_IN_SHOT: return "stand-in-shot";
    case STAND_IN_PICKUP: return "stand-in-pickup";
    case STAND_IN_OBSTACLE: return "stand-in-obstacle";
    case STAND_IN_GROUND: return "stand-in-ground";
    case STAND_IN_NEON_SHIP: return "stand-in-neon-ship";
    case STAND_IN_NEON_FOE: return "stand-in-neon-foe";
    case STAND_IN_NEON_SHOT: return "stand-in-neon-shot";
    case STAND_IN_NEON_PICKUP: return "stand-in-neon-pickup";
    case STAND_IN_NEON_OBSTACLE: return "stand-in-neon-obstacle";
    case STAND_IN_NEON_ICON: return "stand-in-neon-icon";
    }
    return "stand-in-icon";
}

void stand_in_dye(Image *image, uint32_t colour) {
    /* The art is drawn in blue-greys. These are the green values of its ink and its base tone. */
    const float ink = 0x0E, base = 0x9C;
    const Colour middle = colour_mix(rgb(colour), rgb(SLATE), 0.22f);
    for (int i = 0; i < image->width * image->height; i++) {
        Colour *pixel = &image->pixels[i];
        const float tone = pixel->g;
        const Colour dyed = tone < base
                                ? colour_mix(rgb(INK), middle, (tone - ink) / (base - ink))
                                : colour_mix(middle, rgb(WHITE), (tone - base) / (255 - base));
        *pixel = (Colour){dyed.r, dyed.g, dyed.b, pixel->a};
    }
}
