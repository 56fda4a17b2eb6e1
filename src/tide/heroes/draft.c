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

static bool is_true(Dealer dealer, Number condition) {
    return !dealer.scope || number_evaluate(condition, dealer.scope) != 0;
}

static bool is_earned(Dealer dealer, const Hand *hand, const EvolutionRow *evolution) {
    return has_ingredients(dealer.tables, hand, evolution) &&
           slots_level(&hand->weapons, evolution->into) == 0 &&
           is_true(dealer, evolution->condition);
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

/* What one draw chooses among. */
typedef enum Deck { DECK_WEAPONS_AND_CHARMS, DECK_HELD, DECK_PERKS, DECK_RELICS } Deck;

static bool has_room(const TideTables *tables, const Hand *hand, const Stats *stats,
                     OfferKind kind) {
    if (kind == OFFER_WEAPON) return hand->weapons.count < hand_slot_count(tables, stats, true);
    if (kind == OFFER_CHARM) return hand->charms.count < hand_slot_count(tables, stats, false);
    return (kind == OFFER_RELIC ? hand->relics.count : hand->perks.count) < MAX_SLOTS;
}

/* Returns the item's weight in a random draw, or 0 if it may not be offered. */
static float weight_of(Dealer dealer, const Hand *hand, Offer item, bool may_be_new) {
    const TideTables *tables = dealer.tables;
    const Ban ban = dealer.bans ? dealer.bans[item_of(tables, item)] : BAN_NONE;
    const int level = hand_level(hand, item);
    if (ban == BAN_BANISHED ||
        (level ? level >= item_top_level(tables, item) : !may_be_new || ban == BAN_LOCKED))
        return 0;
    if (item.kind == OFFER_WEAPON) {
        const float weight = tables->weapons.rows[item.row].weight;
        return weight > 0 && !was_replaced(tables, &hand->weapons, item.row) &&
                       weapon_base(tables, item.row) == NO_ROW
                   ? weight
                   : 0;
    }
    const CharmRow *row = item_charm_row(tables, item);
    return item.kind == OFFER_CHARM || is_true(dealer, row->condition) ? row->weight : 0;
}

static bool has_offer(const Draft *draft, Offer offer) {
    for (int i = 0; i < draft->count; i++)
        if (draft->offers[i].kind == offer.kind && draft->offers[i].row == offer.row) return true;
    return false;
}

/* Draws a weighted random item that is not in `excluded`. Returns coins if there is none. */
static Offer draw(Dealer dealer, const Hand *hand, const Draft *excluded, Deck deck) {
    const TideTables *tables = dealer.tables;
    const OfferKind first = deck == DECK_PERKS    ? OFFER_PERK
                            : deck == DECK_RELICS ? OFFER_RELIC
                                                  : OFFER_WEAPON,
                    last = first == OFFER_WEAPON ? OFFER_CHARM : first;
    Offer drawn = {OFFER_COINS, NO_ROW};
    const Stats stats = hand_stats(tables, hand);
    float total = 0;
    for (Offer item = {first, 0}; item.kind <= last; item.kind++) {
        const bool may_be_new = deck != DECK_HELD && has_room(tables, hand, &stats, item.kind);
        for (item.row = 0; item.row < item_rows(tables, item.kind); item.row++) {
            const float weight = weight_of(dealer, hand, item, may_be_new);
            if (weight == 0 || has_offer(excluded, item)) continue;
            const float favour =
                1 + tables->rules.kinship *
                        (float)hand_count_kin(tables, hand, item_tags(tables, item));
            if (random_weighted_pick(dealer.random, weight * favour, &total)) drawn = item;
        }
    }
    return drawn;
}

/* Adds offers until the draft is full or the deck is empty. It passes over those of `old`, which
 * may be NULL. */
static Draft fill_draft(Dealer dealer, const Hand *hand, Draft draft, const Draft *old, Deck deck) {
    Draft excluded = draft;
    for (int i = 0; old && i < old->count; i++) excluded.offers[excluded.count++] = old->offers[i];
    while (draft.count < DRAFT_MAX_OFFERS) {
        const Offer offer = draw(dealer, hand, &excluded, deck);
        if (offer.kind == OFFER_COINS) break;
        draft.offers[draft.count++] = excluded.offers[excluded.count++] = offer;
    }
    return draft;
}

static Draft fill_with_fresh_first(Dealer dealer, const Hand *hand, Draft draft, const Draft *old,
                                   Deck deck) {
    return fill_draft(dealer, hand, fill_draft(dealer, hand, draft, old, deck), NULL, deck);
}

static Offer draw_or_perk(Dealer dealer, const Hand *hand, const Draft *excluded, Deck deck) {
    const Offer offer = draw(dealer, hand, excluded, deck);
    return offer.kind == OFFER_COINS && deck != DECK_RELICS
               ? draw(dealer, hand, excluded, DECK_PERKS)
               : offer;
}

static Draft or_healing_and_coins(Draft draft) {
    return draft.count
               ? draft
               : (Draft){.offers = {{OFFER_HEALING, NO_ROW}, {OFFER_COINS, NO_ROW}}, .count = 2};
}

Draft draft_deal(Dealer dealer, const Hand *hand) {
    const Draft evolutions = earned_evolutions(dealer, hand);
    if (evolutions.count) return evolutions;
    const Draft items = fill_draft(dealer, hand, (Draft){0}, NULL, DECK_WEAPONS_AND_CHARMS);
    return or_healing_and_coins(fill_draft(dealer, hand, items, NULL, DECK_PERKS));
}

Draft draft_deal_relics(Dealer dealer, const Hand *hand) {
    return fill_draft(dealer, hand, (Draft){0}, NULL, DECK_RELICS);
}

Draft draft_deal_again(Dealer dealer, const Hand *hand, const Draft *old) {
    if (draft_is_of_relics(old))
        return fill_with_fresh_first(dealer, hand, (Draft){0}, old, DECK_RELICS);
    const Draft items =
        fill_with_fresh_first(dealer, hand, (Draft){0}, old, DECK_WEAPONS_AND_CHARMS);
    return or_healing_and_coins(fill_with_fresh_first(dealer, hand, items, old, DECK_PERKS));
}

Draft draft_replace(Dealer dealer, const Hand *hand, Draft draft, int offer) {
    const Deck deck = draft_is_of_relics(&draft) ? DECK_RELICS : DECK_WEAPONS_AND_CHARMS;
    draft.offers[offer] = draw_or_perk(dealer, hand, &draft, deck);
    if (draft.offers[offer].kind == OFFER_COINS) draft.offers[offer] = draft.offers[--draft.count];
    return deck == DECK_RELICS ? draft : or_healing_and_coins(draft);
}

Draft draft_fill_chest(Dealer dealer, Hand hand, int chest) {
    const TideTables *tables = dealer.tables;
    Draft draft = {.count =
                       clamp_i(floor_i(tables->pickups.rows[chest].value), 1, CHEST_MAX_PRIZES),
                   .is_chest = true,
                   .chest = chest};
    for (int i = 0; i < draft.count; i++) {
        const Draft evolutions = earned_evolutions(dealer, &hand);
        draft.offers[i] = evolutions.count == 1
                              ? evolutions.offers[0]
                              : draw_or_perk(dealer, &hand, &(Draft){0}, DECK_HELD);
        hand = hand_with(tables, hand, draft.offers[i]);
    }
    return draft;
}
