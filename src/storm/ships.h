/* The ships: flying, and coming back after a death. contact.h has the deaths. */
#pragma once

#include "storm/run.h"

void ship_start(StormRun *run, int player);
int ships_out(const StormRun *run);
void ship_take_input(Ship *ship, Input input);
/* The flying ship nearest to a place, or NULL. */
const Ship *ships_nearest(const StormRun *run, Vec2 place);

/* Systems. */
void ships_return(void *state);
void ships_move(void *state);
