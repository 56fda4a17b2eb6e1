/* The fading figures that a hero leaves behind in a dash, or when pushed. The memory belongs to the
 * arena given to after_images_init. */
#pragma once

#include "render/timed_effects.h"
#include "views/tide/frame.h"

typedef struct AfterImages {
    TimedEffects images;
    /* For each player: whether they were thrown in the last frame, and their newest image's place.
     */
    bool was_thrown[MAX_PLAYERS];
    Vec2 newest[MAX_PLAYERS];
} AfterImages;

void after_images_init(AfterImages *trail, Arena *arena);
void after_images_advance(AfterImages *trail, const TideSnapshot *seen, float seconds);
void after_images_draw(const AfterImages *trail, const Frame *frame);
