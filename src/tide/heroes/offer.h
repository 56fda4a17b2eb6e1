/* The Offer and Draft types, which describe a level-up's choices or a chest's contents. */
#pragma once

#include "tide/heroes/families.h"

enum { DRAFT_MAX_OFFERS = 3, CHEST_MAX_PRIZES = 7 };

/* The first ITEM_KINDS are items, which a hand holds at a level. */
typedef enum OfferKind {
    OFFER_WEAPON,
    OFFER_CHARM,
    OFFER_RELIC,
    OFFER_PERK,
    OFFER_EVOLUTION,
    OFFER_HEALING,
    OFFER_COINS,
} OfferKind;

enum { ITEM_KINDS = OFFER_EVOLUTION };

typedef struct Offer {
    OfferKind kind;
    int row; /* Row in the table of that kind. Healing and coins have none. */
} Offer;

/* Why an item stays out of one hero's drafts. */
typedef enum Ban {
    BAN_NONE,
    BAN_LOCKED, /* Never offered as a new item, but a hero who starts with it can level it up. */
    BAN_BANISHED,
} Ban;

static inline bool offer_is_item(Offer offer) {
    return (int)offer.kind < ITEM_KINDS;
}

/* These take only the kinds and the offers that are items. */
int item_rows(const TideTables *tables, OfferKind kind);
/* An item index covers the tables of all the kinds of item, one after another. */
int item_count(const TideTables *tables);
int item_of(const TideTables *tables, Offer item);
/* Returns the row of an item that is not a weapon. */
const CharmRow *item_charm_row(const TideTables *tables, Offer item);
Tags item_tags(const TideTables *tables, Offer item);
int item_top_level(const TideTables *tables, Offer item);
/* Returns the level at which the hand holds the item, or 0. */
int hand_level(const Hand *hand, Offer item);
Slots *hand_slots(Hand *hand, OfferKind kind);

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

/* Whether the draft offers items. Only such a draft allows a reroll, skip or banish. */
static inline bool draft_takes_actions(const Draft *draft) {
    return !draft->is_chest && offer_is_item(draft->offers[0]);
}

/* Skipping a draft of relics is free, and earns nothing. */
static inline bool draft_is_of_relics(const Draft *draft) {
    return draft->offers[0].kind == OFFER_RELIC;
}
