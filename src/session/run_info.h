/* Fills in the RunInfo by which a run is listed. */
#pragma once

#include "app/game_ui.h"
#include "driver/run.h"
#include "profile/archive.h"

/* Sets all that decides which leaderboard a run is on. The setup must be resolved. */
void run_info_set_board(RunInfo *info, const GameUi *game_ui, Tables tables, const Setup *setup);
/* Sets the outcome, score, length and looks, from the run as it stands. */
void run_info_set_result(RunInfo *info, const GameUi *game_ui, Run *run);
