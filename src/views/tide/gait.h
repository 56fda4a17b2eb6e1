/* How heroes and foes stand and walk. */
#pragma once

#include "base/vec2.h"
#include "views/tide/figure.h"

#define GAIT_SQUASH 0.06f

/* Where a figure of that width puts its feet, given the centre of its body. */
static inline Vec2 figure_feet(Vec2 centre, float width) {
    return vec2(centre.x, centre.y - width * 0.3f);
}

/* Returns the squash-and-stretch factors for width and height. `part` is the phase of the stride,
 * from 0 to 1. A figure whose walk is drawn in full needs less help. */
static inline Vec2 gait_stretch(const FigureArt *art, float part, float squash) {
    const float swing = (art->clips ? squash / 2 : squash) * (1 - 8 * part * (1 - part));
    return vec2(1 + swing, 1 - swing);
}
