#include "tide/heroes/families.h"

static bool share_a_tag(Tags first, Tags second) {
    for (int i = 0; i < first.count; i++)
        if (tags_have(second, first.rows[i].key)) return true;
    return false;
}

int hand_count_related_weapons(const TideTables *tables, const Hand *hand, Tags tags) {
    int count = 0;
    for (int slot = 0; slot < hand->weapons.count; slot++)
        count += share_a_tag(tags, tables->weapons.rows[hand->weapons.held[slot].row].tags);
    return count;
}

static int count_items(const TideTables *tables, const Hand *hand, Tags tags) {
    int count = hand_count_related_weapons(tables, hand, tags);
    for (int slot = 0; slot < hand->charms.count; slot++)
        count += share_a_tag(tags, tables->charms.rows[hand->charms.held[slot].row].tags);
    for (int slot = 0; slot < hand->relics.count; slot++)
        count += share_a_tag(tags, tables->relics.rows[hand->relics.held[slot].row].tags);
    return count;
}

int hand_count_tagged(const TideTables *tables, const Hand *hand, SymbolKey tag) {
    return count_items(tables, hand, (Tags){&(Symbol){.key = tag}, 1});
}

int hand_count_tagged_weapons(const TideTables *tables, const Hand *hand, SymbolKey tag) {
    return hand_count_related_weapons(tables, hand, (Tags){&(Symbol){.key = tag}, 1});
}

int hand_count_kin(const TideTables *tables, const Hand *hand, Tags tags) {
    return count_items(tables, hand, tags) +
           share_a_tag(tags, tables->heroes.rows[hand->hero].tags);
}

float hand_share_of_needs(const TideTables *tables, const Hand *hand, Weights needs) {
    float met = 0, total = 0;
    for (const Weight *need = needs.rows; need < needs.rows + needs.count; need++) {
        const SymbolKey tag = family_tag(&tables->families.rows[need->row]);
        met += min_f((float)hand_count_tagged(tables, hand, tag), need->value);
        total += need->value;
    }
    return met < total ? met / total : 1;
}

bool hand_update_pairings(const TideTables *tables, Hand *hand) {
    hand->pairings = (Slots){0};
    for (int row = 0; row < tables->pairings.count; row++) {
        if (hand_share_of_needs(tables, hand, tables->pairings.rows[row].needs) < 1) continue;
        if (hand->pairings.count == MAX_SLOTS) return false;
        slots_put(&hand->pairings, row, 1);
    }
    return true;
}
