/* The Offer and Draft types, which describe a level-up's choices or a chest's contents. */
#pragma once

#include "tide/heroes/hand.h"

enum { DRAFT_MAX_OFFERS = 3, CHEST_MAX_PRIZES = 7 };

typedef enum OfferKind {
    OFFER_WEAPON,
    OFFER_CHARM,
    OFFER_EVOLUTION,
    OFFER_HEALING,
    OFFER_COINS,
} OfferKind;

typedef struct Offer {
    OfferKind kind;
    int row; /* Row in the weapons, charms or evolutions table, according to `kind`. */
} Offer;

typedef struct Draft {
    Offer offers[CHEST_MAX_PRIZES];
    int count;
    bool is_chest; /* If true, the player gets all the offers, in order. */
    int chest;     /* The chest's row in the pickups table. */
} Draft;

/* Counts of the actions that a player can take on a draft besides picking. */
typedef struct DraftActions {
    int rerolls, skips, banishes;
} DraftActions;

/* The hand as it would be after taking the offer. */
Hand hand_with(const TideTables *tables, Hand hand, Offer offer);

/* Whether the draft has only healing and coins, as nothing is left to improve. */
static inline bool draft_is_spoils(const Draft *draft) {
    return draft->offers[0].kind == OFFER_HEALING;
}

/* Whether the draft offers weapons and charms. Only such a draft allows a reroll, skip or
 * banish. */
static inline bool draft_takes_actions(const Draft *draft) {
    return !draft->is_chest && draft->offers[0].kind <= OFFER_CHARM;
}
