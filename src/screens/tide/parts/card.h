/* Draws an offer from a draft or a chest as a card. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

enum { CARD_WIDTH = 276, CARD_HEIGHT = 470 };

void card_draw(const Ui *ui, const TideSnapshot *seen, int offer, Box box, bool focused);
/* Draws a smaller card, as for a chest's prize, showing what the offer changes in `hand`,
 * which is the drafting player's with the earlier prizes added. */
void card_draw_prize(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer, Box box,
                     bool lit);
