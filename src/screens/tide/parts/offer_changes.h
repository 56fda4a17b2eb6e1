/* Works out what taking an offer would change, as the lines that changes.h draws. */
#pragma once

#include "screens/tide/parts/changes.h"
#include "tide/snapshot.h"

/* Adds the lines for an item or an evolution, as if `hand` were that of the player who is drafting.
 */
void changes_add_offer(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer,
                       Changes *changes);
