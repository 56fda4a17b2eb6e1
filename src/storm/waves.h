/* Modes with a fixed list of waves. Each wave starts when the previous one has been cleared, and
 * clearing the last one wins the run. */
#pragma once

#include "storm/run.h"

/* Starts or restarts the current wave. Its foes begin to spawn `wave_pause` seconds after
 * `from`. */
void waves_begin(StormRun *run, GameTime from);

/* A system, run from the schedule in storm.c. */
void waves_spawn(void *state);
