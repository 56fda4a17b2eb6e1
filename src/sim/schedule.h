/* Runs a game's systems in their one fixed order, and moves its clock on by a tick. */
#pragma once

#include "sim/clock.h"
#include "sim/meter.h"

typedef enum SystemRate {
    EACH_TICK,
    /* Once per motion step: a tick is cut into equal steps of at most 1/60 s. The systems of this
     * pace stand together in the list, and repeat as a block. */
    EACH_STEP,
} SystemRate;

typedef struct System {
    const char *name;
    SystemRate rate;
    void (*update)(void *run);
    /* For a heavy system of EACH_TICK: reads from the rules table how many ticks apart it runs. */
    int (*period)(const void *run);
} System;

/* A system sees `clock->now` at the end of the last motion step begun, and in `clock->dt` the
 * seconds that it is to cover. */
void schedule_run(const System *systems, int count, void *run, Clock *clock, Meter *meter);
