/* The parts of the sandbox's tools that are the same in both games. */
#pragma once

#include "mechanics/mechanics.h"
#include "sim/dummies.h"

/* Gives one stack of a status to the first player, or with KIND_FOE to every foe, as if that player
 * had caused it. The game must then settle the deferred effects. */
void practice_give_status(Mechanics *mechanics, Kind kind, int row);
/* Stops a new foe's timers, so that it does nothing unless something is done to it. */
void practice_stop_timers(Mechanics *mechanics, int foe);
/* Returns the last whole minute before a run of that length ends. */
int practice_last_minute_before(float seconds);

/* Returns the old run's dummies, each with the row that has the same id in the reloaded tables. One
 * whose foe or row has gone is left out. */
Dummies practice_carry_dummies(const Dummies *dummies, const Mechanics *mechanics,
                               const Mechanics *old);
/* Maps a row of the old run's tables to the row with the same id in the new run's, or to NO_ROW. */
int practice_same_row(const Mechanics *mechanics, const Mechanics *old, const char *table, int row);
/* Whether each of `count` stores has the capacity of its counterpart in the old run. */
bool practice_stores_fit(const Store *const *stores, const Store *const *old, int count);
