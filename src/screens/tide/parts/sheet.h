/* The panel at the left of the draft and pause screens: a hero's stats and hand. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

void sheet_draw(const Ui *ui, const TideSnapshot *seen, int player);
