/* Deals level-up drafts and fills chests. These functions are pure: they read a hand and the
 * tables, and draw random numbers only from the Dealer's stream. */
#pragma once

#include "base/random.h"
#include "tide/heroes/offer.h"

/* Why a weapon or charm stays out of one hero's drafts. */
typedef enum Ban {
    BAN_NONE,
    BAN_LOCKED, /* Never offered as a new item, but a hero who starts with it can level it up. */
    BAN_BANISHED,
} Ban;

typedef struct Dealer {
    const TideTables *tables;
    const uint8_t *bans; /* A Ban for each item, or NULL for no bans. */
    Random *random;
    const FormulaScope *scope; /* For the `if` of an evolution, or NULL to take it as true. */
    bool offers_choices;       /* See RULES_EVOLUTIONS_ARE_A_CHOICE. */
} Dealer;

/* An item index covers both tables: all the weapons first, then all the charms. */
static inline int item_count(const TideTables *tables) {
    return tables->weapons.count + tables->charms.count;
}

static inline int item_of(const TideTables *tables, Offer offer) {
    return offer.kind == OFFER_WEAPON ? offer.row : tables->weapons.count + offer.row;
}

/* Returns 1 to DRAFT_MAX_OFFERS distinct offers. The earned evolutions of one weapon are offered
 * alone, so they cannot be missed. With nothing left to improve, it offers healing and coins, since
 * an empty offer would be a dialogue with no buttons. */
Draft draft_deal(Dealer dealer, const Hand *hand);
/* Deals a reroll. It repeats an offer from `old` only if there are too few others. */
Draft draft_deal_again(Dealer dealer, const Hand *hand, const Draft *old);
/* Replaces one offer, which has just been banished, and keeps the others in their places. */
Draft draft_replace(Dealer dealer, const Hand *hand, Draft draft, int offer);
/* Chooses a chest's prizes. Each is an evolution if one has been earned, otherwise a level of a
 * held item, otherwise coins. A choice of evolutions is left for a draft. */
Draft draft_fill_chest(Dealer dealer, Hand hand, int chest);

/* Whether the next draft would be a choice of evolutions. */
bool draft_would_be_choice(Dealer dealer, const Hand *hand);
