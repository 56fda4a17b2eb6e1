/* The parts of the sandbox's tools that are the same in both games. */
#pragma once

#include "mechanics/mechanics.h"

/* Gives one stack of a status to the first player, or with KIND_FOE to every foe, as if that player
 * had caused it. The game must then settle the deferred effects. */
void practice_give_status(Mechanics *mechanics, Kind kind, int row);
/* Stops a new foe's timers, so that it does nothing unless something is done to it. */
void practice_stop_timers(Mechanics *mechanics, int foe);
