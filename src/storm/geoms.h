/* Geoms: pickups that killed foes drop. They fly to a nearby ship and raise the score multiplier,
 * or expire if nobody collects them. */
#pragma once

#include "storm/run.h"

void geoms_drop(StormRun *run, int count, Vec2 place);

/* A system, run from the schedule in storm.c. */
void geoms_drift(void *state);
