/* Removes dead foes, and handles what their deaths cause: score, drops and splits. */
#pragma once

/* Systems, run from the schedule in storm.c. storm_raise_deaths raises the death event for the foes
 * that have died so far. storm_reap_foes removes the dead foes and awards their score and drops,
 * and then carries out the effects that add and remove bodies. */
void storm_raise_deaths(void *state);
void storm_reap_foes(void *state);
