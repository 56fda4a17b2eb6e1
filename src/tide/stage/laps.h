/* An endless run repeats the last part of its stage. Each repeat is a lap, which has stronger foes
 * than the one before and begins with the stage's boss. */
#pragma once

#include "tide/run.h"

/* Returns the time used to schedule waves: the run's time, wound back by one lap's length for each
 * lap begun. */
GameTime laps_stage_time(const TideRun *run);

/* System: starts the next lap when an endless run reaches the end of its stage. */
void laps_update(void *state);
