/* Ember Tide's HUD. */
#pragma once

#include "tide/snapshot.h"
#include "views/shared/mechanics_hud.h"

void hud_draw(const Ui *ui, const TideSnapshot *seen, const MechanicsHud *mechanics,
              HudNotes notes);
/* Draws the level and the experience bar along the top of the window. `share` runs from 0 to 1. */
void hud_draw_level(const Ui *ui, int level, float share);
/* Draws a hand's weapons or charms as a row of slots. Each is `side` wide, or narrower if the row
 * would be wider than `room`. */
void hud_draw_slots(const Ui *ui, const TideTables *tables, const Hand *hand, OfferKind kind,
                    Vec2 corner, float side, float room);
