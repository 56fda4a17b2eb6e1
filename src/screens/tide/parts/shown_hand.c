#include "screens/tide/parts/shown_hand.h"

#include "screens/parts/figures.h"

static void add_formulas(Stats *total, const TideSnapshot *seen, int player, const Bonus *bonus,
                         int level) {
    const Preview preview = preview_of(&seen->mechanics, player, level);
    if (!bonus->tag.key) bonus_add_formulas(total, bonus, &preview.scope);
}

/* Whether a status, a shrine, the stage or the danger has a part in what changes in the stat. */
static bool is_changed_from_outside(const TideSnapshot *seen, int player, Stat stat) {
    const TideTables *tables = seen->tables;
    const PlayerMechanics *mechanics = &seen->mechanics.players[player];
    const Slots *blessings = &seen->heroes[player].hand.blessings;
    bool changed =
        tables->stages.rows[seen->stage].stats.formulas[stat] ||
        (seen->danger != NO_ROW && tables->dangers.rows[seen->danger].stats.formulas[stat]);
    for (int i = 0; i < mechanics->status_count; i++)
        changed |= bonus_has_stat(&mechanics->statuses[i].row->stats, (int)stat);
    for (int i = 0; i < blessings->count; i++)
        changed |= tables->pickups.rows[blessings->held[i].row].stats.formulas[stat] != NULL;
    return changed;
}

Hand shown_hand(const TideSnapshot *seen, int player) {
    const TideTables *tables = seen->tables;
    Hand hand = seen->heroes[player].hand;
    Stats own = {{0}};
    add_formulas(&own, seen, player, &tables->heroes.rows[hand.hero].stats, 1);
    const Slots *const slots[] = {&hand.charms, &hand.relics, &hand.perks, &hand.pairings};
    const CharmRow *const rows[] = {tables->charms.rows, tables->relics.rows, tables->perks.rows,
                                    tables->pairings.rows};
    for (int i = 0; i < COUNT_OF(slots); i++)
        for (const Held *held = slots[i]->held; held < slots[i]->held + slots[i]->count; held++)
            add_formulas(&own, seen, player, &rows[i][held->row].stats, held->level);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (!is_changed_from_outside(seen, player, stat)) hand.changing.of[stat] = own.of[stat];
    return hand;
}

/* A formula gives the whole value, while a plain number counts once for each level. */
static float bonus_at(const Bonus *bonus, Stat stat, const FormulaScope *scope) {
    return scope->level == 0       ? 0
           : bonus->formulas[stat] ? (float)formula_evaluate(bonus->formulas[stat], scope)
                                   : bonus->of[stat] * (float)scope->level;
}

Hand shown_hand_with(const TideSnapshot *seen, const Hand *hand, Offer offer) {
    Hand after = hand_with(seen->tables, *hand, offer);
    if (!offer_is_charm_like(offer)) return after;
    const Bonus *bonus = &item_charm_row(seen->tables, offer)->stats;
    const Preview was = preview_of(&seen->mechanics, seen->drafting, hand_level(hand, offer)),
                  will_be = preview_of(&seen->mechanics, seen->drafting, hand_level(&after, offer));
    for (Stat stat = 0; stat < STAT_COUNT && !bonus->tag.key; stat++)
        if (bonus->formulas[stat])
            after.changing.of[stat] +=
                bonus_at(bonus, stat, &will_be.scope) - bonus_at(bonus, stat, &was.scope);
    return after;
}
