/* How a recorded run is shown in a list. */
#pragma once

#include "app/game_ui.h"
#include "profile/archive.h"

/* NULL for a replay that has no label, or is of a game that this build lacks. */
const Front *label_front(const Label *label);

/* Its emblem, with the stage or mode and what else sets the run apart, in a row of that height.
 * `by_name` puts the player's name for it first. */
void label_draw_kind(const Ui *ui, const Label *label, bool by_name, Box row);
/* The sprites of its build, from left to right. */
void label_draw_build(const Ui *ui, const Label *label, Box row);
/* "Won", "75% speed" and the like. */
Words label_remarks(const Ui *ui, const Label *label);
