/* Shows one of Prism Storm's feats with its reward. */
#pragma once

#include "storm/snapshot.h"
#include "ui/ui.h"

/* Returns the name of what the feat unlocks, or "". */
ShortString storm_feat_reward(const Ui *ui, const StormTables *tables, const StormFeatRow *feat);
/* Draws the feat's icon and name, over its reward or else its description. */
void storm_feat_draw_line(const Ui *ui, const StormTables *tables, int feat, Box box);
