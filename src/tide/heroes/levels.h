/* Levels, and the drafts and chests that they open. The party shares its experience; each
 * hero gets a draft per level, and they take turns. */
#pragma once

#include "tide/run.h"

/* Experience needed to leave the present level. */
double levels_xp_needed(const TideRun *run);
DraftActions levels_draft_actions_left(const TideRun *run, const Hero *hero);
/* Obeys the drafting player's command, if it is one that the open draft allows. */
void levels_obey(TideRun *run, Command command);

/* A system. */
void levels_gain(void *state);
