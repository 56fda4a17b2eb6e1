/* Modes with a fixed list of waves. Each wave starts when the previous one has been cleared, and
 * clearing the last one wins the run. */
#pragma once

#include "storm/run.h"

/* Whether there is a wave that a ship's death would start again. */
bool waves_restart_on_death(const StormRun *run);

/* Starts or restarts the current wave. Its foes begin to spawn `wave_pause` seconds after
 * `from`. */
void waves_begin(StormRun *run, GameTime from);
/* Begins the current wave for the first time, and records StormState.wave_start. */
void waves_open(StormRun *run);
/* Takes the score and the multiplier back to what they were when the wave was opened. */
void waves_rewind(StormRun *run);
/* Returns the seconds that are left of the wave's par, which is 0 if there is no wave. */
float waves_par_left(const StormRun *run);

/* A system, run from the schedule in storm.c. */
void waves_spawn(void *state);
