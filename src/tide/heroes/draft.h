/* Deals level-up drafts and fills chests. These functions are pure: they read a hand and the
 * tables, and draw random numbers only from the Dealer's stream. */
#pragma once

#include "base/random.h"
#include "tide/heroes/offer.h"

typedef struct Dealer {
    const TideTables *tables;
    const uint8_t *bans; /* A Ban for each item, or NULL for no bans. */
    Random *random;
    const FormulaScope *scope; /* For the `if` of a row, or NULL to take it as true. */
    bool offers_choices;       /* See RULES_EVOLUTIONS_ARE_A_CHOICE. */
} Dealer;

/* Returns 1 to DRAFT_MAX_OFFERS distinct offers. The earned evolutions of one weapon are offered
 * alone, so they cannot be missed. Perks make up for a lack of weapons and charms. With nothing
 * left to improve, it offers healing and coins, since an empty offer would be a dialogue with no
 * buttons. */
Draft draft_deal(Dealer dealer, const Hand *hand);
/* Returns up to DRAFT_MAX_OFFERS distinct relics. It is empty if there is none to offer, and so is
 * any draft of relics below. */
Draft draft_deal_relics(Dealer dealer, const Hand *hand);
/* Deals a reroll. It repeats an offer from `old` only if there are too few others. */
Draft draft_deal_again(Dealer dealer, const Hand *hand, const Draft *old);
/* Replaces one offer, which has just been banished, and keeps the others in their places. */
Draft draft_replace(Dealer dealer, const Hand *hand, Draft draft, int offer);
/* Chooses a chest's prizes. Each is an evolution if one has been earned, otherwise a level of a
 * held item, otherwise a perk, otherwise coins. A choice of evolutions is left for a draft. */
Draft draft_fill_chest(Dealer dealer, Hand hand, int chest);

/* Whether the next draft would be a choice of evolutions. */
bool draft_would_be_choice(Dealer dealer, const Hand *hand);
