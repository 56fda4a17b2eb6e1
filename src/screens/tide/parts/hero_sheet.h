/* The panel that introduces a hero, in the camp and the codex. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

/* Draws the hero's portrait, trait, numbers, weapon and ability over a sheet that is at least 480
 * high. */
void hero_sheet_draw(const Ui *ui, const TideTables *tables, const HeroRow *hero, Box sheet);
