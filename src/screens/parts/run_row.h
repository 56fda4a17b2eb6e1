/* How a recorded run is shown in a list. */
#pragma once

#include "app/game_ui.h"
#include "profile/archive.h"

/* NULL for a replay that has no label, or is of a game that this build lacks. */
const GameUi *game_ui_of_run(const RunInfo *info);

/* Its emblem, with the stage or mode and what else sets the run apart, in a row of that height.
 * `by_name` puts the player's name for it first. */
void run_row_draw_kind(const Ui *ui, const RunInfo *info, bool by_name, Box row);
/* The sprites of its build, from left to right. */
void run_row_draw_build(const Ui *ui, const RunInfo *info, Box row);
/* "Won", "75% speed" and the like. */
ShortString run_row_remarks(const Ui *ui, const RunInfo *info);
