/* The level-up offer and the chest. Pure: they read a hand and the tables, and draw only from the
 * stream given. */
#pragma once

#include "base/random.h"
#include "tide/heroes/offer.h"

/* Why a weapon or charm stays out of one hero's drafts. */
typedef enum Ban {
    BAN_NONE,
    BAN_LOCKED, /* It is not offered as new. A hero who starts with it can still raise it. */
    BAN_BANISHED,
} Ban;

typedef struct Dealer {
    const TideTables *tables;
    const uint8_t *bans; /* A Ban for each item; or NULL for none. */
    Random *random;
} Dealer;

/* Items are the weapons and then the charms. */
static inline int item_count(const TideTables *tables) {
    return tables->weapons.count + tables->charms.count;
}

static inline int item_of(const TideTables *tables, Offer offer) {
    return offer.kind == OFFER_WEAPON ? offer.row : tables->weapons.count + offer.row;
}

/* Returns 1 to DRAFT_MAX_OFFERS distinct offers. An evolution that has been earned is offered
 * alone, so it cannot be missed. With nothing left to improve, it offers healing and coins, since
 * an empty offer would be a dialogue with no buttons. */
Draft draft_deal(Dealer dealer, const Hand *hand);
/* Repeats one of the old offers only when there are too few others. */
Draft draft_deal_again(Dealer dealer, const Hand *hand, const Draft *old);
/* Replaces one offer, which has just been banished, and keeps the others in their places. */
Draft draft_replace(Dealer dealer, const Hand *hand, Draft draft, int offer);
/* Each prize is an evolution if one is earned, or else a level of something held, or else coins. */
Draft draft_fill_chest(Dealer dealer, Hand hand, int chest);
