/* The panel at the left of the draft and pause screens: a hero's stats and hand. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

void sheet_draw(const Ui *ui, const TideSnapshot *seen, int player);
/* The panel at the right of the pause screen: each thing held, and how near it is to evolving. */
void sheet_draw_build(const Ui *ui, const TideSnapshot *seen, int player);
