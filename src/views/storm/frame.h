/* The context that each part of Prism Storm's view needs to draw one frame. */
#pragma once

#include "views/shared/crowd_lights.h"
#include "views/shared/mechanics_hud.h"
#include "views/storm/art.h"

typedef struct StormFrame {
    Canvas *canvas;
    const StormSnapshot *seen;
    const StormArt *art;
    /* Interpolation between the snapshot's two poses, from 0 to 1. */
    float blend;
    float time; /* Game time in seconds, interpolated between ticks. */
    const CrowdLights *lights;
    const MechanicsHud *hud; /* It knows how far each dash has recharged. */
} StormFrame;

/* Returns the rectangle of the arena, in the world. */
static inline Box storm_arena_box(const StormRules *rules) {
    const Vec2 half = storm_half_arena(rules);
    return box_around(vec2(0, 0), 2 * half.x, 2 * half.y);
}
