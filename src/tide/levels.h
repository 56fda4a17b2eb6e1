/* Levels, and the drafts and chests that they open. The party shares its experience; each standing
 * hero gets a draft per level, and they take turns. */
#pragma once

#include "tide/run.h"

/* Experience needed to leave a level. */
double levels_xp_needed(const TideRules *rules, int level);
Favours levels_favours_left(const TideRun *run, const Hero *hero);
/* Obeys the drafting player's command, if it is one that the open draft allows. */
void levels_obey(TideRun *run, Command command);

/* A system. */
void levels_gain(void *state);
