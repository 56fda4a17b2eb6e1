/* The sunrise that follows a victory. Daylight spreads from a corner of the view, and burns the
 * horde away as it goes. The run has ended by then, so this works on a copy of its last snapshot.
 * A zeroed Sunrise has not begun. */
#pragma once

#include "render/lighting.h"
#include "views/tide/frame.h"

#define SUNRISE_SECONDS 5.0f

typedef struct Sunrise {
    float seconds; /* Since the victory. */
    TideSnapshot shown;
    FoeSnapshot *foes;
    ShapeSnapshot *shapes;
    int capacity, shape_capacity;
} Sunrise;

/* It takes room for the foes from the arena, once the run is won. */
void sunrise_advance(Sunrise *sunrise, const TideSnapshot *seen, float seconds, Arena *arena);
/* Returns how far the sun has risen, from 0 to 1. */
float sunrise_progress(const Sunrise *sunrise);
/* Returns the snapshot to draw in place of the frame's, in which the foes that the light has
 * reached are burning or gone. It lasts until the next call. */
const TideSnapshot *sunrise_burn(Sunrise *sunrise, const Frame *frame);
void sunrise_add_light(const Sunrise *sunrise, const Frame *frame, Lights *lights);
/* Draws the sun, its rays and the embers of the horde, over the scene. */
void sunrise_draw(const Sunrise *sunrise, const Frame *frame);
