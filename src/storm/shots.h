/* Shots in flight, the ships' and the foes'. In each step one moves, and hits what it swept. */
#pragma once

#include "storm/run.h"

/* Removes a shot without raising its expiry event. */
void shot_remove(StormRun *run, int index);

/* A system, run from the schedule in storm.c. */
void shots_fly(void *state);
