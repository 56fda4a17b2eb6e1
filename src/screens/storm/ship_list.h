/* Draws the pause screen's list of a ship's statuses, stats and gun, with their present numbers. */
#pragma once

#include "storm/snapshot.h"
#include "ui/ui.h"

/* Nothing is drawn for a plain ship with a plain gun and no status. */
void ship_list_draw(const Ui *ui, const StormSnapshot *seen, int player, int page);
