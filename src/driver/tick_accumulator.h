/* The fixed-timestep accumulator, which turns frame times into whole ticks. Pausing and slow motion
 * change the time that it is given, never what a tick does. A zeroed TickAccumulator is ready for
 * use. */
#pragma once

#include <stdint.h>

enum { MAX_FRAME_MS = 250, MAX_TICKS_PER_FRAME = 5 };

typedef struct TickAccumulator {
    /* Time not yet simulated, in billionths of a tick so that no rounding error builds up. */
    int64_t owed;
} TickAccumulator;

/* Returns how many ticks to run for a frame of this length. A frame counts for at most 250 ms and
 * gives at most 5 ticks, both multiplied by `speed`. The rest is dropped, so the game does not try
 * to catch up after a stall. */
int accumulator_advance(TickAccumulator *accumulator, int64_t nanoseconds, int tick_hz,
                        double speed);
/* Returns the interpolation factor: the fraction of a tick since the last one, from 0 to 1. */
float accumulator_blend(const TickAccumulator *accumulator);
/* Returns an accumulator with a blend of 1: the frame shows the last tick's state exactly, and the
 * next tick is about to be due. */
TickAccumulator accumulator_at_tick(void);
