/* Collects a run's medal and feats as it is played in the window, and announces each feat. */
#pragma once

#include "app/game_ui.h"
#include "progress/storm/progress.h"

extern const CareerType STORM_CAREER;

/* Returns what the run has earned, or NULL if it does not count. */
const StormEarnings *storm_earnings_of(const struct Session *session);
/* Returns the name of what the feat unlocks, or "". */
ShortString storm_feat_reward(const Ui *ui, const StormTables *tables, const StormFeatRow *feat);
/* Draws the feat's icon and name, over its reward or else its description. */
void storm_feat_draw_line(const Ui *ui, const StormTables *tables, int feat, Box box);
