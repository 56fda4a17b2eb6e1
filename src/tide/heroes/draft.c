#include "tide/heroes/draft.h"

static bool has_ingredients(const TideTables *tables, const Hand *hand,
                            const EvolutionRow *evolution) {
    bool has_all = slots_level(&hand->weapons, evolution->weapon) ==
                       weapon_top_level(&tables->weapons.rows[evolution->weapon]) &&
                   (evolution->charm == NO_ROW || slots_level(&hand->charms, evolution->charm) > 0);
    for (int i = 0; has_all && i < evolution->extra_weapons.count; i++) {
        const Weight needed = evolution->extra_weapons.rows[i];
        has_all = slots_level(&hand->weapons, needed.row) >=
                  min_i((int)needed.value, weapon_top_level(&tables->weapons.rows[needed.row]));
    }
    for (int i = 0; has_all && i < evolution->charms.count; i++) {
        const Weight needed = evolution->charms.rows[i];
        has_all = slots_level(&hand->charms, needed.row) >=
                  min_i((int)needed.value, tables->charms.rows[needed.row].max_level);
    }
    return has_all;
}

static bool is_earned(Dealer dealer, const Hand *hand, const EvolutionRow *evolution) {
    return has_ingredients(dealer.tables, hand, evolution) &&
           slots_level(&hand->weapons, evolution->into) == 0 &&
           (!dealer.scope || number_evaluate(evolution->condition, dealer.scope) != 0);
}

/* Returns the earned evolutions of the first weapon that has any. There may be none. */
static Draft earned_evolutions(Dealer dealer, const Hand *hand) {
    const EvolutionRow *rows = dealer.tables->evolutions.rows;
    Draft draft = {0};
    for (int row = 0; row < dealer.tables->evolutions.count &&
                      draft.count < (dealer.offers_choices ? DRAFT_MAX_OFFERS : 1);
         row++)
        if ((!draft.count || rows[row].weapon == rows[draft.offers[0].row].weapon) &&
            is_earned(dealer, hand, &rows[row]))
            draft.offers[draft.count++] = (Offer){OFFER_EVOLUTION, row};
    return draft;
}

bool draft_would_be_choice(Dealer dealer, const Hand *hand) {
    return earned_evolutions(dealer, hand).count > 1;
}

static bool can_take(const Slots *slots, int slot_cap, int row, int top_level) {
    const int level = slots_level(slots, row);
    return level ? level < top_level : slots->count < slot_cap;
}

static bool was_replaced(const TideTables *tables, const Slots *weapons, int row) {
    for (int slot = 0; slot < weapons->count; slot++)
        if (weapons->held[slot].origin == row && weapons->held[slot].row != row) return true;
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *evolution = &tables->evolutions.rows[i];
        for (int j = 0; j < evolution->extra_weapons.count; j++)
            if (evolution->extra_weapons.rows[j].row == row &&
                slots_level(weapons, evolution->into))
                return true;
    }
    return false;
}

/* Returns the offer's weight in a random draw, or 0 if it may not be offered. */
static float weight_of(Dealer dealer, const Hand *hand, const Stats *stats, Offer offer,
                       bool only_held) {
    const TideTables *tables = dealer.tables;
    const Ban ban = dealer.bans ? dealer.bans[item_of(tables, offer)] : BAN_NONE;
    if (ban == BAN_BANISHED) return 0;
    const int slots = !only_held && ban == BAN_NONE
                          ? hand_slot_count(tables, stats, offer.kind == OFFER_WEAPON)
                          : 0;
    if (offer.kind == OFFER_CHARM) {
        const CharmRow *charm = &tables->charms.rows[offer.row];
        return can_take(&hand->charms, slots, offer.row, charm->max_level) ? charm->weight : 0;
    }
    const WeaponRow *weapon = &tables->weapons.rows[offer.row];
    const bool open = weapon->weight > 0 &&
                      can_take(&hand->weapons, slots, offer.row, weapon_top_level(weapon)) &&
                      !was_replaced(tables, &hand->weapons, offer.row) &&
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
    const Stats stats = hand_stats(dealer.tables, hand);
    float total = 0;
    for (int i = 0; i < item_count(dealer.tables); i++) {
        const Offer offer =
            i < weapons ? (Offer){OFFER_WEAPON, i} : (Offer){OFFER_CHARM, i - weapons};
        if (!has_offer(excluded, offer) &&
            random_weighted_pick(dealer.random, weight_of(dealer, hand, &stats, offer, only_held),
                                 &total))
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
    const Draft evolutions = earned_evolutions(dealer, hand);
    if (evolutions.count) return evolutions;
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
        const Draft evolutions = earned_evolutions(dealer, &hand);
        draft.offers[i] =
            evolutions.count == 1 ? evolutions.offers[0] : draw(dealer, &hand, &(Draft){0}, true);
        hand = hand_with(tables, hand, draft.offers[i]);
    }
    return draft;
}
