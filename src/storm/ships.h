/* The players' ships: input, movement and respawning. Their deaths are in contact.h. */
#pragma once

#include "storm/run.h"

void ship_start(StormRun *run, int player);
/* Returns how many ships are dead with no life left to respawn on. */
int ships_out(const StormRun *run);
void ship_take_input(Ship *ship, Input input);
/* Returns the flying ship nearest to `place`, or NULL if none is flying. */
const Ship *ships_nearest(const StormRun *run, Vec2 place);

/* Systems, run from the schedule in storm.c. */
void ships_respawn(void *state);
void ships_move(void *state);
