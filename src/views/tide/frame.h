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

/* Returns the `zoom` of a frame that shows this snapshot. */
static inline float tide_zoom(const TideSnapshot *seen) {
    return seen->half_view.y / seen->tables->rules.view;
}

static inline bool hero_is_moving(const HeroSnapshot *hero) {
    return !vec2_is_zero(vec2_sub(hero->pose.now, hero->pose.was));
}

static inline Vec2 frame_hero(const Frame *frame, int player) {
    return pose_at(frame->seen->heroes[player].pose, frame->blend);
}

/* Returns the world distance that looks as long as one unit of the page, in a window of any size.
 */
static inline float frame_page_unit(const Frame *frame) {
    return 2 * frame->seen->half_view.y / PAGE_HEIGHT;
}

/* Returns 0 while foes and attacks read well at their true size, rising to 1 in a view so wide that
 * they need help to be found. */
static inline float frame_remoteness(const Frame *frame) {
    return saturate((frame->zoom - 1.6f) / 2.4f);
}

/* Returns how much larger than life a hero is drawn. On screen it is never under half its size. */
static inline float frame_hero_scale(const Frame *frame) {
    return max_f(sqrtf(frame->zoom), frame->zoom / 2);
}
