/* Draws Prism Storm's foes and their tails. It leaves out the motes, which motes.h draws. */
#pragma once

#include "views/storm/frame.h"

/* A foe flashes for this long after it is struck. */
#define STRUCK_SECONDS 0.08f

/* Works out the crowd's lights for this frame. */
void storm_foes_build_lights(CrowdLights *lights, const StormFrame *frame);
/* Returns the light that the crowd's mechanics cast on the foe. */
static inline Shade storm_foe_glow(const StormFrame *frame, const StormFoeSnapshot *foe,
                                   const StormFoeRow *row) {
    if (!crowd_touches(&foe->crowd)) return (Shade){0};
    const Shade glow = crowd_light(frame->lights, &foe->crowd, foe->pose, row->colour, foe->tint,
                                   (unsigned)foe->visual_seed * 40503);
    return glow * (row->boss ? 0.3f : 1 + frame->lights->glows.strength * (1 - glow[3]));
}

/* Call it in both passes. `sharp` is set in the one that follows the bloom. */
void storm_foes_draw(const StormFrame *frame, bool sharp);
