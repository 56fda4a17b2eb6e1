/* Opens the drafts and chests that heroes are owed, and applies their choices. The heroes take
 * turns to choose. draft.h decides what is offered. */
#pragma once

#include "tide/run.h"

DraftActions drafting_actions_left(const TideRun *run, const Hero *hero);
/* Applies the drafting player's command. A command that the open draft does not allow is
 * ignored. */
void drafting_apply_command(TideRun *run, Command command);
/* Returns the coins in the chests that heroes have picked up but not yet emptied. */
double drafting_coins_in_chests(const TideRun *run);

/* System: opens the next draft or chest, if one is owed. Nothing may change a hand after this. */
void drafting_open(void *state);
