#include "tide/heroes/offer.h"

int item_rows(const TideTables *tables, OfferKind kind) {
    return kind == OFFER_WEAPON  ? tables->weapons.count
           : kind == OFFER_CHARM ? tables->charms.count
           : kind == OFFER_RELIC ? tables->relics.count
                                 : tables->perks.count;
}

int item_count(const TideTables *tables) {
    return item_of(tables, (Offer){(OfferKind)ITEM_KINDS, 0});
}

int item_of(const TideTables *tables, Offer item) {
    int index = item.row;
    for (OfferKind kind = OFFER_WEAPON; kind < item.kind; kind++) index += item_rows(tables, kind);
    return index;
}

const CharmRow *item_charm_row(const TideTables *tables, Offer item) {
    return &(item.kind == OFFER_CHARM   ? tables->charms.rows
             : item.kind == OFFER_RELIC ? tables->relics.rows
                                        : tables->perks.rows)[item.row];
}

Tags item_tags(const TideTables *tables, Offer item) {
    return item.kind == OFFER_WEAPON ? tables->weapons.rows[item.row].tags
                                     : item_charm_row(tables, item)->tags;
}

int item_top_level(const TideTables *tables, Offer item) {
    return item.kind == OFFER_WEAPON ? weapon_top_level(&tables->weapons.rows[item.row])
                                     : item_charm_row(tables, item)->max_level;
}

int hand_level(const Hand *hand, Offer item) {
    const Slots *const slots[ITEM_KINDS] = {&hand->weapons, &hand->charms, &hand->relics,
                                            &hand->perks};
    return slots_level(slots[item.kind], item.row);
}

Slots *hand_slots(Hand *hand, OfferKind kind) {
    Slots *const slots[ITEM_KINDS] = {&hand->weapons, &hand->charms, &hand->relics, &hand->perks};
    return slots[kind];
}

Hand hand_with(const TideTables *tables, Hand hand, Offer offer) {
    if (offer_is_item(offer)) {
        slots_put(hand_slots(&hand, offer.kind), offer.row, hand_level(&hand, offer) + 1);
    } else if (offer.kind == OFFER_EVOLUTION) {
        const EvolutionRow *evolution = &tables->evolutions.rows[offer.row];
        Held *held = &hand.weapons.held[slots_find(&hand.weapons, evolution->weapon)];
        held->row = evolution->into;
        held->level = 1;
        for (int i = 0; i < evolution->extra_weapons.count; i++)
            if (evolution->extra_weapons.rows[i].row != evolution->into)
                slots_remove(&hand.weapons, evolution->extra_weapons.rows[i].row);
    }
    hand_update_pairings(tables, &hand);
    return hand;
}
