/* Ships meeting what kills them. */
#pragma once

#include "storm/run.h"

/* Kills a ship unless it is shielded, and clears the field. `foe_row` may be NO_ROW. */
void ship_strike(StormRun *run, int player, int foe_row);

/* A system. */
void ships_touch_foes(void *state);
