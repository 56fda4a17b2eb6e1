/* Removes dead foes, and handles what their deaths cause: loot, wave prizes, splits and
 * explosions. */
#pragma once

#include "tide/run.h"

void deaths_init(TideRun *run, Arena *arena);

/* System: raises the death event for the foes slain so far. It runs while the grid is valid, so
 * that their triggers can search cheaply. */
void deaths_raise(void *state);
/* System: processes the foes listed in TideRun.slain, in turn with the effects that add and remove
 * bodies, until neither is left. */
void deaths_reap(void *state);
