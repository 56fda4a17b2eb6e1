/* Creates and finds the entries of TideRun.foe_ais. ai.h runs them. */
#pragma once

#include "tide/run.h"

/* TideRun.foe_ais keeps the entries of dead foes until the next step, so it is allocated with this
 * many entries per foe. */
enum { AIS_PER_FOE = 2 };

/* Creates a FoeAi for a new foe, unless the foe only chases. */
void ai_start(TideRun *run, int foe);
/* Cancels the foe's current move, and starts the cooldowns of `row`'s attacks and charge. */
void ai_restart(TideRun *run, FoeAi *ai, const TideFoeRow *row);
/* Returns the foe's FoeAi, or NULL. It searches them all, and charges that to the budget. */
FoeAi *ai_find(TideRun *run, int foe);
/* Sets the heading of a flock member. Call it right after spawning the foe: it does nothing unless
 * the foe owns the newest FoeAi. */
void ai_set_heading(TideRun *run, int foe, Vec2 heading);
