/* A run's clock. Timers in the game state hold game time, not tick counts, so the tick rate can
 * change during a run. */
#pragma once

#include <stdint.h>

#include "base/hash.h"
#include "sim/input.h"

/* Game time in microseconds. It does not advance while the run waits for a player's choice. */
typedef int64_t GameTime;

enum { SECOND = 1000000, MIN_TICK_HZ = 5, MAX_TICK_HZ = 120, MOTION_HZ = 60 };

/* The field descriptor for `tick_hz`, which every game's rules table includes. */
#define TICK_HZ_FIELD(Rules)                                                                       \
    INTEGER(Rules, tick_hz, MIN_TICK_HZ, MAX_TICK_HZ, 60),                                         \
        .required = true, .unit = "ticks a second", .help = "How often the rules run."

typedef struct Clock {
    int64_t ticks;        /* All ticks, including those in which game time was paused. */
    int64_t moving_ticks; /* The ticks in which game time advanced. */
    GameTime now;
    int hz;
    /* The remainder of SECOND / hz, carried from tick to tick so that hz ticks make exactly a
     * second. */
    int carry;
    float dt; /* The current system's time step in seconds. See schedule_run. */
} Clock;

static inline GameTime time_from_seconds(double seconds) {
    return truncate_i64(seconds * SECOND + 0.5);
}

static inline double time_to_seconds(GameTime time) {
    return (double)time / SECOND;
}

/* Seconds from `then` to now. */
static inline float clock_since(const Clock *clock, GameTime then) {
    return (float)time_to_seconds(clock->now - then);
}

/* Returns the game time that is `seconds` from now. */
static inline GameTime clock_in(const Clock *clock, float seconds) {
    return clock->now + time_from_seconds(seconds);
}

void clock_set_rate(Clock *clock, int hz);
/* Counts a new tick, and applies any COMMAND_TICK_RATE among the inputs. */
void clock_begin_tick(Clock *clock, const Input *inputs, int players);
void clock_hash(const Clock *clock, Hash *hash);
