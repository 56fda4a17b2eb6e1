/* Gates. Flying through one blows up the foes near it, but touching either end does 1 damage, which
 * kills a plain ship. */
#pragma once

#include "storm/run.h"

/* Spawns a gate lying along `axis`. It does nothing if `max_gates` already exist. */
void gate_spawn(StormRun *run, Vec2 place, Vec2 axis);

/* A system, run from the schedule in storm.c. */
void gates_drift(void *state);
