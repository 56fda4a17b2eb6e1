#include "driver/tick_accumulator.h"

#include "base/maths.h"

static const int64_t BILLION = 1000000000;

int accumulator_advance(TickAccumulator *accumulator, int64_t nanoseconds, int tick_hz,
                        double speed) {
    const int64_t longest = MAX_FRAME_MS * (BILLION / 1000);
    const int64_t frame = nanoseconds < 0 ? 0 : nanoseconds > longest ? longest : nanoseconds;
    accumulator->owed += truncate_i64((double)(frame * tick_hz) * speed);
    const int ticks = (int)(accumulator->owed / BILLION);
    accumulator->owed %= BILLION;
    return min_i(ticks, (int)ceil(MAX_TICKS_PER_FRAME * speed));
}

float accumulator_blend(const TickAccumulator *accumulator) {
    return (float)((double)accumulator->owed / (double)BILLION);
}

TickAccumulator accumulator_at_tick(void) {
    return (TickAccumulator){BILLION - 1};
}
