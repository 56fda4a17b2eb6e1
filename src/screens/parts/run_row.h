/* Draws the parts of a list row that describes a recorded run. */
#pragma once

#include "app/game_ui.h"
#include "driver/replay.h"
#include "profile/archive.h"

/* Returns NULL if the replay has no RunInfo file, or is of a game that this build lacks. */
const GameUi *game_ui_of_run(const RunInfo *info);

/* Returns the name that the player gave the run, or else its stage or mode, or else its id. */
const char *run_row_heading(const RunInfo *info);

/* Draws the run's emblem, its stage or mode, and its other options, sized to fit `row`. With
 * `by_name`, the heading is the name that the player gave the run. */
void run_row_draw_kind(const Ui *ui, const RunInfo *info, bool by_name, Box row);
/* Draws the icons of the run's build from left to right, as many as fit. */
void run_row_draw_build(const Ui *ui, const RunInfo *info, Box row);
/* Returns a line of remarks on the run, such as "Won" and "75% speed". */
ShortString run_row_remarks(const Ui *ui, const RunInfo *info);

/* Returns a line that says whether a replay's tables are modded, and gives its marks, its title and
 * its player. */
ShortString run_row_caption(const Ui *ui, const Replay *replay);
/* Returns a name for a file of the run, such as "Evolved - 1,365,150 - Mara". */
ShortString run_row_file_title(const Ui *ui, const RunInfo *info);
