/* The context that each part of Ember Tide's view needs to draw one frame. */
#pragma once

#include "render/draw.h"
#include "tide/snapshot.h"
#include "views/tide/art.h"

typedef struct Frame {
    Canvas *canvas;
    const TideSnapshot *seen;
    const TideTables *tables;
    const TideArt *art;
    /* Interpolation between the snapshot's two poses, from 0 to 1. */
    float blend;
    float time; /* Game time in seconds, interpolated between ticks. */
    Box visible;
    /* How far the stage is zoomed out, where 1 is the default view. Text and markers are scaled up
     * by it to stay readable. */
    float zoom;
} Frame;

static inline Vec2 frame_hero(const Frame *frame, int player) {
    return pose_at(frame->seen->heroes[player].pose, frame->blend);
}
