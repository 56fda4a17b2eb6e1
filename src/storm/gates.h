/* Gates. Flying through one blows up the foes near it, but touching either end kills the ship. */
#pragma once

#include "storm/run.h"

/* Spawns a gate lying along `axis`. Returns its index, or NOBODY if `max_gates` already exist. */
int gate_spawn(StormRun *run, Vec2 place, Vec2 axis);

/* A system, run from the schedule in storm.c. */
void gates_drift(void *state);
