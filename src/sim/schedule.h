/* Runs a game's systems in a fixed order, and advances its clock by one tick. */
#pragma once

#include "sim/clock.h"
#include "sim/meter.h"

typedef enum SystemRate {
    EACH_TICK,
    /* Once per motion step: a tick is split into equal steps of at most 1/60 s. Systems with this
     * rate must be adjacent in the list, and repeat as a block. */
    EACH_STEP,
} SystemRate;

typedef struct System {
    const char *name;
    SystemRate rate;
    void (*update)(void *run);
    /* Optional, for an expensive EACH_TICK system. Returns the number of ticks between its updates,
     * from the rules table. */
    int (*period)(const void *run);
} System;

/* Runs one tick. While a system runs, `clock->now` is the end time of the current or most recent
 * motion step, and `clock->dt` is the number of seconds that the system should simulate. */
void schedule_run(const System *systems, int count, void *run, Clock *clock, Meter *meter);
