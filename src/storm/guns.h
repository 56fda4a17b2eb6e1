/* The ship's gun and its shots. The gun upgrades to the next level as the ship stays alive. */
#pragma once

#include "storm/run.h"

/* Gives the ship the mode's starting gun upgraded `level` times, stopping at the last upgrade. */
void gun_set_level(const StormRun *run, Ship *ship, int level);
/* Whether the ship can fire: it is flying, has a gun, and is inside a zone if the mode has any. */
bool gun_can_fire(const StormRun *run, const Ship *ship);

/* Systems, run from the schedule in storm.c. */
void guns_fire(void *state);
void shots_fly(void *state);
