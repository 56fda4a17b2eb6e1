/* The ships: flying, dying and coming back. */
#pragma once

#include "storm/run.h"

void ship_start(StormRun *run, int player);
int ships_out(const StormRun *run);
void ship_take_input(Ship *ship, Input input);
/* The flying ship nearest to a place, or NULL. */
const Ship *ships_nearest(const StormRun *run, Vec2 place);
/* Kills a ship unless it is shielded, and clears the field. `foe_row` may be NO_ROW. */
void ship_strike(StormRun *run, int player, int foe_row);

/* Systems. */
void ships_return(void *state);
void ships_move(void *state);
void ships_touch_foes(void *state);
