#include "tide/heroes/offer.h"

Hand hand_with(const TideTables *tables, Hand hand, Offer offer) {
    if (offer.kind == OFFER_WEAPON || offer.kind == OFFER_CHARM) {
        Slots *slots = offer.kind == OFFER_WEAPON ? &hand.weapons : &hand.charms;
        slots_put(slots, offer.row, slots_level(slots, offer.row) + 1);
    } else if (offer.kind == OFFER_EVOLUTION) {
        const EvolutionRow *evolution = &tables->evolutions.rows[offer.row];
        Held *held = &hand.weapons.held[slots_find(&hand.weapons, evolution->weapon)];
        held->row = evolution->into;
        held->level = 1;
        for (int i = 0; i < evolution->extra_weapons.count; i++)
            if (evolution->extra_weapons.rows[i].row != evolution->into)
                slots_remove(&hand.weapons, evolution->extra_weapons.rows[i].row);
    }
    return hand;
}
