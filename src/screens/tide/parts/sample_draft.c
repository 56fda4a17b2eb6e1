#include "screens/tide/parts/sample_draft.h"

static bool can_be_offered(const TideTables *tables, Hand *hand, Offer offer) {
    if (!offer_is_item(offer)) return true;
    const float weight = offer.kind == OFFER_WEAPON ? tables->weapons.rows[offer.row].weight
                                                    : item_charm_row(tables, offer)->weight;
    const int level = hand_level(hand, offer);
    return level ? level < item_top_level(tables, offer)
                 : weight > 0 && hand_slots(hand, offer.kind)->count < MAX_SLOTS;
}

/* An evolution's card compares it with the weapon that it replaces, so the hand must hold that. */
static void hold_only_weapon(const TideTables *tables, Hand *hand, int row) {
    hand->weapons = (Slots){0};
    slots_put(&hand->weapons, row, weapon_top_level(&tables->weapons.rows[row]));
}

bool sample_draft(TideSnapshot *seen, int sample) {
    const TideTables *tables = seen->tables;
    Hand *hand = &seen->heroes[0].hand;
    const struct {
        OfferKind kind;
        int rows;
    } kinds[] = {{OFFER_WEAPON, tables->weapons.count},
                 {OFFER_CHARM, tables->charms.count},
                 {OFFER_RELIC, tables->relics.count},
                 {OFFER_PERK, tables->perks.count},
                 {OFFER_EVOLUTION, tables->evolutions.count},
                 {OFFER_HEALING, 1},
                 {OFFER_COINS, 1}};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int row = 0; row < kinds[i].rows; row++) {
            const Offer offer = {kinds[i].kind, row};
            if (!can_be_offered(tables, hand, offer) || sample-- > 0) continue;
            if (offer.kind == OFFER_EVOLUTION)
                hold_only_weapon(tables, hand, tables->evolutions.rows[row].weapon);
            seen->draft = (Draft){{offer}, .count = 1};
            seen->drafting = 0;
            return true;
        }
    return false;
}
