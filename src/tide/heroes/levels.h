/* Levelling up. The party shares its experience, and each level owes every hero one draft. */
#pragma once

#include "tide/run.h"

/* Returns the experience needed to go from the current level to the next. */
double levels_xp_needed(const TideRun *run);
/* System: turns experience into levels. */
void levels_gain(void *state);
