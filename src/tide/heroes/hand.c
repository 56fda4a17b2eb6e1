#include "tide/heroes/hand.h"

int slots_find(const Slots *slots, int row) {
    for (int slot = 0; slot < slots->count; slot++)
        if (slots->held[slot].row == row) return slot;
    return NO_SLOT;
}

int slots_level(const Slots *slots, int row) {
    const int slot = slots_find(slots, row);
    return slot == NO_SLOT ? 0 : slots->held[slot].level;
}

void slots_put(Slots *slots, int row, int level) {
    const int slot = slots_find(slots, row);
    if (slot != NO_SLOT)
        slots->held[slot].level = level;
    else if (slots->count < MAX_SLOTS)
        slots->held[slots->count++] = (Held){row, level, row};
}

void slots_remove(Slots *slots, int row) {
    const int slot = slots_find(slots, row);
    if (slot != NO_SLOT)
        memmove(&slots->held[slot], &slots->held[slot + 1],
                (size_t)(--slots->count - slot) * sizeof(Held));
}

int hand_slot_count(const TideTables *tables, const Stats *stats, bool weapons) {
    const int usual = weapons ? tables->rules.weapon_slots : tables->rules.charm_slots;
    return clamp_i(usual + floor_i(stats->of[weapons ? STAT_WEAPON_SLOTS : STAT_CHARM_SLOTS]), 0,
                   MAX_SLOTS);
}

static void put_charms(Slots *slots, const CharmRow *rows, Weights wanted) {
    for (const Weight *item = wanted.rows; item < wanted.rows + wanted.count; item++)
        slots_put(slots, item->row, min_i((int)item->value, rows[item->row].max_level));
}

Hand hand_starting(const TideTables *tables, int hero) {
    const HeroRow *row = &tables->heroes.rows[hero];
    Hand hand = {.hero = hero};
    if (row->weapon != NO_ROW) slots_put(&hand.weapons, row->weapon, 1);
    for (int i = 0; i < row->extra_weapons.count; i++) {
        const Weight extra = row->extra_weapons.rows[i];
        slots_put(&hand.weapons, extra.row,
                  min_i((int)extra.value, weapon_top_level(&tables->weapons.rows[extra.row])));
    }
    put_charms(&hand.charms, tables->charms.rows, row->charms);
    put_charms(&hand.relics, tables->relics.rows, row->relics);
    return hand;
}

/* Sums in table order, not slot order, so that even floating-point rounding does not depend on the
 * order of picks. */
static void add_charms(Stats *total, const Slots *slots, const CharmRow *rows) {
    for (int last = NO_ROW, added = 0; added < slots->count; added++) {
        const Held *next = NULL;
        for (const Held *held = slots->held; held < slots->held + slots->count; held++)
            if (held->row > last && (!next || held->row < next->row)) next = held;
        if (!next) return;
        bonus_add_plain(total, &rows[next->row].stats, next->level);
        last = next->row;
    }
}

Stats hand_stats_unclamped(const TideTables *tables, const Hand *hand) {
    Stats total = {{0}};
    bonus_add_plain(&total, &tables->heroes.rows[hand->hero].stats, 1);
    stats_add(&total, &hand->bonuses);
    stats_add(&total, &hand->buffs);
    add_charms(&total, &hand->charms, tables->charms.rows);
    add_charms(&total, &hand->relics, tables->relics.rows);
    add_charms(&total, &hand->perks, tables->perks.rows);
    add_charms(&total, &hand->pairings, tables->pairings.rows);
    stats_add(&total, &hand->changing);
    return total;
}

bool hand_limit_stats(const TideTables *tables, Stats *stats) {
    stats->of[STAT_HASTE] = min_f(stats->of[STAT_HASTE], tables->rules.max_haste);
    return stats_clamp(stats, &STATS_DESC);
}

Stats hand_stats(const TideTables *tables, const Hand *hand) {
    Stats stats = hand_stats_unclamped(tables, hand);
    hand_limit_stats(tables, &stats);
    return stats;
}

double hand_max_health(const TideTables *tables, const Hand *hand, const Stats *stats) {
    const double health = tables->heroes.rows[hand->hero].health + stats->of[STAT_HEALTH];
    return health > 1 ? health : 1;
}
