/* Draws the pause screen's list of a hero's statuses, weapons, charms and relics, with their
 * present numbers. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

void build_draw(const Ui *ui, const TideSnapshot *seen, int player, int page);
