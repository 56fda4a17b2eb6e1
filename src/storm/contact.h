/* Damage to ships, from a foe's touch or anything else, and the death of a ship. */
#pragma once

#include "storm/run.h"

/* Whether the ship is flying, and has neither a shield nor a status that makes it invulnerable. */
bool ship_can_be_hurt(const StormRun *run, const Ship *ship);
/* Deals the blow's amount to a ship, after its statuses and triggers have had their say. A death
 * clears the foes, their shots and the gates. `foe_row` is the foe that the results name as the
 * killer, or NO_ROW. Returns the damage taken. */
double ship_take_blow(StormRun *run, int player, Occasion blow, int foe_row);
/* The same for a touch or a shot, whose foe or gun is then told that it has hit. */
void ship_strike(StormRun *run, int player, Occasion blow, int foe_row);

/* A system, run from the schedule in storm.c. */
void ships_touch_foes(void *state);
