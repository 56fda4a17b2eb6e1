/* The panel at the left of the draft and pause screens: a hero's stats and hand. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

void sheet_draw(const Ui *ui, const TideSnapshot *seen, int player);
/* Draws the panel at the right of the pause screen: each weapon and charm held, with a weapon's
 * progress towards evolving or a charm's bonus. */
void sheet_draw_build(const Ui *ui, const TideSnapshot *seen, int player);
