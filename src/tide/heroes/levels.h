/* Levelling up, and running the drafts and chests that follow. The party shares its experience.
 * Each hero gets one draft per level, and the heroes take turns to choose. */
#pragma once

#include "tide/run.h"

/* Returns the experience needed to go from the current level to the next. */
double levels_xp_needed(const TideRun *run);
DraftActions levels_draft_actions_left(const TideRun *run, const Hero *hero);
/* Applies the drafting player's command. A command that the open draft does not allow is
 * ignored. */
void levels_apply_command(TideRun *run, Command command);

/* System: turns experience into levels. */
void levels_gain(void *state);
/* System: opens the next draft or chest, if one is owed. Nothing may change a hand after this. */
void levels_open_draft(void *state);
/* Returns the coins in the chests that heroes have picked up but not yet emptied. */
double levels_coins_in_chests(const TideRun *run);
