/* Ember Tide's HUD. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

void hud_draw(const Ui *ui, const TideSnapshot *seen, const char *const *seat_notes);
/* The level and the way to the next, along the top of the window. */
void hud_draw_level(const Ui *ui, int level, float share);
/* A hand's weapons or charms as a row of slots, `side` wide each, in at most `room`. */
void hud_draw_slots(const Ui *ui, const TideTables *tables, const Hand *hand, OfferKind kind,
                    Vec2 corner, float side, float room);
