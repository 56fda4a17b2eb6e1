#include "tide/heroes/draft.h"

static int earned_evolution(const TideTables *tables, const Hand *hand) {
    for (int row = 0; row < tables->evolutions.count; row++) {
        const EvolutionRow *evolution = &tables->evolutions.rows[row];
        const int top = weapon_top_level(&tables->weapons.rows[evolution->weapon]);
        if (slots_level(&hand->weapons, evolution->weapon) == top &&
            slots_level(&hand->charms, evolution->charm) > 0 &&
            slots_level(&hand->weapons, evolution->into) == 0)
            return row;
    }
    return NO_ROW;
}

static bool can_take(const Slots *slots, int slot_cap, int row, int top_level) {
    const int level = slots_level(slots, row);
    return level ? level < top_level : slots->count < slot_cap;
}

static bool was_replaced(const Slots *weapons, int row) {
    for (int slot = 0; slot < weapons->count; slot++)
        if (weapons->held[slot].origin == row && weapons->held[slot].row != row) return true;
    return false;
}

/* Returns the offer's weight in a random draw, or 0 if it may not be offered. */
static float weight_of(Dealer dealer, const Hand *hand, Offer offer, bool only_held) {
    const TideTables *tables = dealer.tables;
    const Ban ban = dealer.bans ? dealer.bans[item_of(tables, offer)] : BAN_NONE;
    if (ban == BAN_BANISHED) return 0;
    const bool may_be_new = !only_held && ban == BAN_NONE;
    if (offer.kind == OFFER_CHARM) {
        const CharmRow *charm = &tables->charms.rows[offer.row];
        return can_take(&hand->charms, may_be_new ? tables->rules.charm_slots : 0, offer.row,
                        charm->max_level)
                   ? charm->weight
                   : 0;
    }
    const WeaponRow *weapon = &tables->weapons.rows[offer.row];
    const bool open = weapon->weight > 0 &&
                      can_take(&hand->weapons, may_be_new ? tables->rules.weapon_slots : 0,
                               offer.row, weapon_top_level(weapon)) &&
                      !was_replaced(&hand->weapons, offer.row) &&
                      weapon_base(tables, offer.row) == NO_ROW;
    return open ? weapon->weight : 0;
}

static bool has_offer(const Draft *draft, Offer offer) {
    for (int i = 0; i < draft->count; i++)
        if (draft->offers[i].kind == offer.kind && draft->offers[i].row == offer.row) return true;
    return false;
}

/* Draws a weighted random offer that is not in `excluded`. Returns coins if there is none. */
static Offer draw(Dealer dealer, const Hand *hand, const Draft *excluded, bool only_held) {
    const int weapons = dealer.tables->weapons.count;
    Offer drawn = {OFFER_COINS, NO_ROW};
    float total = 0;
    for (int i = 0; i < item_count(dealer.tables); i++) {
        const Offer offer =
            i < weapons ? (Offer){OFFER_WEAPON, i} : (Offer){OFFER_CHARM, i - weapons};
        if (!has_offer(excluded, offer) &&
            random_weighted_pick(dealer.random, weight_of(dealer, hand, offer, only_held), &total))
            drawn = offer;
    }
    return drawn;
}

/* Adds offers until the draft is full or none is left. `excluded` must contain every offer already
 * in the draft, and may contain others. */
static Draft fill_draft(Dealer dealer, const Hand *hand, Draft draft, Draft excluded) {
    while (draft.count < DRAFT_MAX_OFFERS) {
        const Offer offer = draw(dealer, hand, &excluded, false);
        if (offer.kind == OFFER_COINS) break;
        draft.offers[draft.count++] = excluded.offers[excluded.count++] = offer;
    }
    return draft;
}

static Draft or_healing_and_coins(Draft draft) {
    return draft.count
               ? draft
               : (Draft){.offers = {{OFFER_HEALING, NO_ROW}, {OFFER_COINS, NO_ROW}}, .count = 2};
}

Draft draft_deal(Dealer dealer, const Hand *hand) {
    const int evolution = earned_evolution(dealer.tables, hand);
    if (evolution != NO_ROW) return (Draft){.offers = {{OFFER_EVOLUTION, evolution}}, .count = 1};
    return or_healing_and_coins(fill_draft(dealer, hand, (Draft){0}, (Draft){0}));
}

Draft draft_deal_again(Dealer dealer, const Hand *hand, const Draft *old) {
    const Draft fresh = fill_draft(dealer, hand, (Draft){0}, *old);
    return or_healing_and_coins(fill_draft(dealer, hand, fresh, fresh));
}

Draft draft_replace(Dealer dealer, const Hand *hand, Draft draft, int offer) {
    draft.offers[offer] = draw(dealer, hand, &draft, false);
    if (draft.offers[offer].kind == OFFER_COINS) draft.offers[offer] = draft.offers[--draft.count];
    return or_healing_and_coins(draft);
}

Draft draft_fill_chest(Dealer dealer, Hand hand, int chest) {
    const TideTables *tables = dealer.tables;
    Draft draft = {.count =
                       clamp_i(floor_i(tables->pickups.rows[chest].value), 1, CHEST_MAX_PRIZES),
                   .is_chest = true,
                   .chest = chest};
    for (int i = 0; i < draft.count; i++) {
        const int evolution = earned_evolution(tables, &hand);
        draft.offers[i] = evolution != NO_ROW ? (Offer){OFFER_EVOLUTION, evolution}
                                              : draw(dealer, &hand, &(Draft){0}, true);
        hand = hand_with(tables, hand, draft.offers[i]);
    }
    return draft;
}
