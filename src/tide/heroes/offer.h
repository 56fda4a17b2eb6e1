/* What a level-up offers, or a chest holds. */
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
    int row; /* in the weapons, charms or evolutions */
} Offer;

typedef struct Draft {
    Offer offers[CHEST_MAX_PRIZES];
    int count;
    bool is_chest; /* Then all the offers are taken, in order. */
    int chest;     /* its row in the pickups */
} Draft;

/* What a hero may still do to a draft besides picking. */
typedef struct DraftActions {
    int rerolls, skips, banishes;
} DraftActions;

/* The hand as it would be after taking the offer. */
Hand hand_with(const TideTables *tables, Hand hand, Offer offer);

/* Whether the draft has only healing and coins, as nothing is left to improve. */
static inline bool draft_is_spoils(const Draft *draft) {
    return draft->offers[0].kind == OFFER_HEALING;
}

/* Whether the draft is a choice of weapons and charms, which favours can change. */
static inline bool draft_takes_actions(const Draft *draft) {
    return !draft->is_chest && draft->offers[0].kind <= OFFER_CHARM;
}
