/* Describes a status that a player has, for the pause screen's list. */
#pragma once

#include "mechanics/snapshot.h"
#include "screens/parts/inventory.h"

/* A status with neither a name nor an icon is left out, as it is from the HUD. `is_line_art` says
 * that the game's icons are white, to be tinted. */
void status_item(InventoryItem *item, const Glossary *glossary, const MechanicsSnapshot *seen,
                 int player, int nth, bool is_line_art);
