/* A hero's hand as the screens show it, with the stats that its formulas give at this moment. */
#pragma once

#include "tide/snapshot.h"

/* A hero's stats are worked out as a tick begins, but a card's formulas as it ends. This returns
 * the hand with its own rows' formulas worked out again, so that one screen never gives two values.
 */
Hand shown_hand(const TideSnapshot *seen, int player);
/* Like hand_with, but a charm's formulas count at its new level too. */
Hand shown_hand_with(const TideSnapshot *seen, const Hand *hand, Offer offer);

/* Whether the offer is a charm, a relic or a perk, all of which have a CharmRow. */
static inline bool offer_is_charm_like(Offer offer) {
    return offer_is_item(offer) && offer.kind != OFFER_WEAPON;
}
