/* An endless run plays the last part of its stage again and again, harder on each lap, and each lap
 * begins with the stage's boss. */
#pragma once

#include "tide/run.h"

/* The time that the stage's waves go by. */
GameTime laps_stage_time(const TideRun *run);

/* A system. */
void laps_turn(void *state);
