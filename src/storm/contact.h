/* Collisions between ships and foes, and the death of a ship. */
#pragma once

#include "storm/run.h"

/* Kills a ship and clears all foes and gates, unless the ship is shielded or damage is turned off.
 * `foe_row` is the kind of foe that killed it, or NO_ROW for a gate. */
void ship_kill(StormRun *run, int player, int foe_row);

/* A system, run from the schedule in storm.c. */
void ships_touch_foes(void *state);
