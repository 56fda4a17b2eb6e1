/* The accumulator, which turns the time that frames take into whole ticks. Pausing and slow motion
 * change how it is fed, never what a tick does. A zeroed TickAccumulator is ready for use. */
#pragma once

#include <stdint.h>

enum { MAX_FRAME_MS = 250, MAX_TICKS_PER_FRAME = 5 };

typedef struct TickAccumulator {
    int64_t owed; /* Billionths of a tick, so that no rounding builds up. */
} TickAccumulator;

/* How many ticks to run for a frame of that many nanoseconds. A frame counts for at most 250 ms
 * and gives at most 5 ticks, times the speed. The rest is dropped, so a stall is never chased. */
int accumulator_advance(TickAccumulator *accumulator, int64_t nanoseconds, int tick_hz,
                        double speed);
/* How far the frame stands between the last tick and the next, from 0 to 1. */
float accumulator_blend(const TickAccumulator *accumulator);
/* A pacer whose frame shows the last tick as it is, with the next one just due. */
TickAccumulator accumulator_at_tick(void);
