/* Draws medals and goals, for the HUD and for the menus. */
#pragma once

#include "storm/tables.h"
#include "ui/ui.h"
#include "views/storm/neon.h"

uint32_t storm_medal_colour(Medal medal);
Neon storm_medal_art(const Ui *ui, Medal medal);
const char *storm_medal_name(Medal medal);
/* One that has not been earned is a dim outline. */
void storm_medal_draw(const Ui *ui, Medal medal, Vec2 centre, float width, bool earned);
/* Draws a row for each medal, with what it takes. Those up to `earned` are lit. */
void storm_medals_draw_list(const Ui *ui, const ModeRow *level, Medal earned, Box box);

/* Returns what wins the level, in a few words. */
ShortString storm_goal_text(const Ui *ui, const ModeRow *level);
/* Draws those words on a plate, beside the goal's icon. */
void storm_goal_draw(const Ui *ui, const ModeRow *level, Box box);
