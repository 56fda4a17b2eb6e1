/* What each part of Ember Tide's view is given to draw one frame with. */
#pragma once

#include "render/draw.h"
#include "tide/snapshot.h"
#include "views/tide/art.h"

typedef struct Frame {
    Canvas *canvas;
    const TideSnapshot *seen;
    const TideTables *tables;
    const TideArt *art;
    float blend;
    float time; /* Game time in seconds, between ticks too. */
    Box visible;
    float zoom; /* How much further out than usual the stage is seen. What must be read grows by it.
                 */
} Frame;

static inline Vec2 frame_hero(const Frame *frame, int player) {
    return pose_at(frame->seen->heroes[player].pose, frame->blend);
}
