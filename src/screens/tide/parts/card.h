/* One offer of the draft, as a card. */
#pragma once

#include "tide/snapshot.h"
#include "ui/ui.h"

enum { CARD_WIDTH = 276, CARD_HEIGHT = 470 };

void card_draw(const Ui *ui, const TideSnapshot *seen, int offer, Box box, bool focused);
/* One prize of a chest, as it changes that hand. */
void card_draw_prize(const Ui *ui, const TideTables *tables, const HeroSnapshot *hero, Offer offer,
                     Box box, bool lit);
