#include "screens/tide/parts/readouts.h"

#include "screens/parts/trigger_text.h"

/* An addition to the pickup range is a share, though the total is shown as a distance. */
#define X(NAME, field, caption, style, ...)                                                        \
    {caption, STAT_##NAME == STAT_MAGNET ? AS_MORE : AS_##style},
/* Many stats are shares already. NOLINTNEXTLINE(bugprone-branch-clone) */
static const Caption STAT_CAPTIONS[] = {EACH_STAT(X)};
#undef X
#define X(NAME, field, caption, style, ...) {caption, AS_##style},
static const Caption POWER_CAPTIONS[] = {EACH_POWER(X)};
#undef X

Glossary readout_glossary(const Ui *ui, const TideTables *tables) {
    return (Glossary){
        ui, {.schema = &TIDE_SCHEMA, .rows = tables}, "weapons", STAT_CAPTIONS, STAT_COUNT};
}

Fact readout_stat(const Ui *ui, const TideTables *tables, const Hand *hand, const Stats *stats,
                  Stat stat) {
    const double value = stat == STAT_HEALTH ? hand_max_health(tables, hand, stats)
                         : stat == STAT_MAGNET
                             ? tables->rules.magnet * stat_factor(stats, (int)stat)
                             : stats->of[stat];
    return (Fact){
        STAT_CAPTIONS[stat].text,
        format_styled(ui, value, stat == STAT_MAGNET ? AS_PLAIN : STAT_CAPTIONS[stat].style)};
}

static const char *power_caption(AttackShape shape, PowerKind kind) {
#define X(NAME, name, plural) plural,
    static const char *const ATTACKS[] = {EACH_SHAPE(X)};
#undef X
    if (kind == POWER_AMOUNT) return ATTACKS[shape];
    return kind == POWER_PIERCE && shape == SHAPE_CHAIN ? "Jumps" : POWER_CAPTIONS[kind].text;
}

ShortString readout_bonus_label(const Ui *ui, const Bonus *bonus, Stat stat) {
    const Glossary glossary = readout_glossary(ui, NULL);
    return figure_of_bonus(&glossary, bonus, (int)stat, &(FormulaScope){.level = 1}, 1).label;
}

/* A formula gives the whole value, while a plain number counts once for each level. */
static float bonus_at(const Bonus *bonus, Stat stat, const FormulaScope *scope) {
    return scope->level == 0       ? 0
           : bonus->formulas[stat] ? (float)formula_evaluate(bonus->formulas[stat], scope)
                                   : bonus->of[stat] * (float)scope->level;
}

ShortString readout_bonus_value(const Ui *ui, const Bonus *bonus, Stat stat,
                                const FormulaScope *scope) {
    const Glossary glossary = readout_glossary(ui, NULL);
    return figure_of_bonus(&glossary, scope->level ? bonus : &(Bonus){0}, (int)stat, scope,
                           scope->level)
        .value;
}

Fact readout_power(const Ui *ui, const WeaponRow *weapon, PowerKind kind, const Power *power) {
    return (Fact){power_caption(weapon->shape, kind),
                  format_styled(ui, power->of[kind], POWER_CAPTIONS[kind].style)};
}

Fact readout_base_power(const Ui *ui, const WeaponRow *weapon, PowerKind kind) {
    const FormulaScope scope = {.level = 1};
    const Formula *formula = weapon->formulas[kind];
    if (formula && !formula_has_present_value(formula, &scope))
        return (Fact){power_caption(weapon->shape, kind), short_string("Varies")};
    Power power = weapon->power;
    if (formula) power.of[kind] = (float)formula_evaluate(formula, &scope);
    return readout_power(ui, weapon, kind, &power);
}

/* Captions for the numbers of a weapon's burst, to tell them from the weapon's own on a card. */
static const char *const BURST_CAPTIONS[POWER_COUNT] = {[POWER_DAMAGE] = "Burst damage",
                                                        [POWER_AMOUNT] = "Burst amount",
                                                        [POWER_SIZE] = "Burst size",
                                                        [POWER_DURATION] = "Burst duration",
                                                        [POWER_PIERCE] = "Burst pierce"};

static const ShortString NO_REMARK = {{0}};

static Figure power_figure(const Ui *ui, const WeaponRow *weapon, PowerKind kind,
                           const Power *power, bool of_burst) {
    const Fact fact = readout_power(ui, weapon, kind, power);
    const bool is_wait = kind == POWER_COOLDOWN || kind == POWER_INTERVAL;
    return (Figure){
        short_string("%s", of_burst && BURST_CAPTIONS[kind] ? BURST_CAPTIONS[kind] : fact.label),
        fact.value, .worth = is_wait ? -power->of[kind] : power->of[kind]};
}

/* A new weapon shows its damage, its cooldown and the numbers that have formulas. */
static void add_power_changes(const Ui *ui, Changes *changes, const TideSnapshot *seen, Held old,
                              Held new, Stats stats, bool of_burst) {
    const WeaponRow *weapon = &seen->tables->weapons.rows[new.row];
    const Power from = snapshot_weapon_power(seen, seen->drafting, old, stats),
                to = snapshot_weapon_power(seen, seen->drafting, new, stats);
    const bool first = old.level == 0;
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const bool is_basic = kind <= (of_burst ? POWER_DAMAGE : POWER_COOLDOWN),
                   varies = weapon->formulas[kind] && !of_burst && kind != POWER_ANGLE;
        if (first ? !is_basic && !varies : from.of[kind] == to.of[kind]) continue;
        const Figure before = power_figure(ui, weapon, kind, &from, of_burst);
        changes_add(changes, first ? NULL : &before, power_figure(ui, weapon, kind, &to, of_burst),
                    NO_REMARK);
    }
}

static void add_weapon_changes(const Ui *ui, Changes *changes, const TideSnapshot *seen, Held old,
                               Held new, Stats stats) {
    const WeaponRow *weapons = seen->tables->weapons.rows;
    add_power_changes(ui, changes, seen, old, new, stats, false);
    old.row = weapons[old.row].burst;
    new.row = weapons[new.row].burst;
    if (old.row != NO_ROW && new.row != NO_ROW)
        add_power_changes(ui, changes, seen, old, new, stats, true);
}

/* `level` is that at which the row is held, or 0. A charm's plain amounts grow with its level. */
static void add_trigger_changes(Changes *changes, const Glossary *glossary,
                                const TideSnapshot *seen, Triggers triggers,
                                const char *description, int level, bool is_charm) {
    Figures at[2] = {0};
    for (int i = level == 0; i < 2; i++) {
        const Preview preview = preview_of(&seen->mechanics, seen->drafting, level + i);
        figures_add_triggers(&at[i], glossary, triggers,
                             (TriggerReading){&preview.scope, is_charm ? level + i : 1,
                                              !*description, level == 0 && *description});
    }
    for (int i = 0; i < at[1].count; i++) {
        /* The summary of a lone trigger has just named its event. */
        const bool is_known = !*description && triggers.count == 1;
        changes_add(changes, level ? &at[0].list[i] : NULL, at[1].list[i],
                    is_known ? NO_REMARK : short_string("%s", at[1].list[i].when));
    }
    changes->left_out += at[1].left_out;
}

static Figure total_figure(const Ui *ui, const TideTables *tables, const Hand *hand, Stat stat) {
    const Stats stats = hand_stats(tables, hand);
    const Fact fact = readout_stat(ui, tables, hand, &stats, stat);
    return (Figure){short_string("%s", fact.label), fact.value, .worth = stats.of[stat]};
}

/* The plain stats come first. One with a formula is shown even if it adds nothing just now. */
static void add_total_changes(Changes *changes, const Ui *ui, const TideTables *tables,
                              const Bonus *bonus, const Hand *hand, const Hand *after) {
    for (int formulas = 0; formulas < 2; formulas++)
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            if (!bonus_has_stat(bonus, (int)stat) || (bonus->formulas[stat] != NULL) != formulas)
                continue;
            const Figure old = total_figure(ui, tables, hand, stat);
            changes_add(changes, &old, total_figure(ui, tables, after, stat),
                        formulas ? say(ui, "as things stand") : NO_REMARK);
        }
}

/* A stat that is for some weapons only is in none of the hero's totals, so the charm's own part is
 * shown. */
static void add_tagged_changes(Changes *changes, const Glossary *glossary, const TideSnapshot *seen,
                               const Bonus *bonus, int level) {
    const Preview was = preview_of(&seen->mechanics, seen->drafting, level),
                  will_be = preview_of(&seen->mechanics, seen->drafting, level + 1);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!bonus_has_stat(bonus, (int)stat)) continue;
        const Figure old = figure_of_bonus(glossary, bonus, (int)stat, &was.scope, level);
        Figure new = figure_of_bonus(glossary, bonus, (int)stat, &will_be.scope, level + 1);
        new.label = short_string("%s", STAT_CAPTIONS[stat].text);
        changes_add(changes, level ? &old : NULL, new,
                    say(glossary->ui, "{tag} weapons only", bonus->tag.name));
    }
}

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

Hand readout_present_hand(const TideSnapshot *seen, int player) {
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

static bool is_charm_like(Offer offer) {
    return offer_is_item(offer) && offer.kind != OFFER_WEAPON;
}

Hand readout_hand_with(const TideSnapshot *seen, const Hand *hand, Offer offer) {
    Hand after = hand_with(seen->tables, *hand, offer);
    if (!is_charm_like(offer)) return after;
    const Bonus *bonus = &item_charm_row(seen->tables, offer)->stats;
    const Preview was = preview_of(&seen->mechanics, seen->drafting, hand_level(hand, offer)),
                  will_be = preview_of(&seen->mechanics, seen->drafting, hand_level(&after, offer));
    for (Stat stat = 0; stat < STAT_COUNT && !bonus->tag.key; stat++)
        if (bonus->formulas[stat])
            after.changing.of[stat] +=
                bonus_at(bonus, stat, &will_be.scope) - bonus_at(bonus, stat, &was.scope);
    return after;
}

/* Weapons are matched by row and not by slot, since an evolution that uses some up moves the rest.
 */
void readout_changes(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer,
                     Changes *changes) {
    const Glossary glossary = readout_glossary(ui, seen->tables);
    const Hand after = readout_hand_with(seen, hand, offer);
    if (is_charm_like(offer)) {
        const CharmRow *charm = item_charm_row(seen->tables, offer);
        const int level = hand_level(hand, offer);
        if (charm->stats.tag.key)
            add_tagged_changes(changes, &glossary, seen, &charm->stats, level);
        else
            add_total_changes(changes, ui, seen->tables, &charm->stats, hand, &after);
        add_trigger_changes(changes, &glossary, seen, charm->triggers, charm->description, level,
                            true);
        return;
    }
    const EvolutionRow *recipe =
        offer.kind == OFFER_EVOLUTION ? &seen->tables->evolutions.rows[offer.row] : NULL;
    const int old = recipe ? recipe->weapon : offer.row, new = recipe ? recipe->into : offer.row,
              level = slots_level(&hand->weapons, old);
    const WeaponRow *weapon = &seen->tables->weapons.rows[new];
    add_weapon_changes(ui, changes, seen, (Held){.row = old, .level = level},
                       (Held){.row = new, .level = slots_level(&after.weapons, new)},
                       hand_stats(seen->tables, &after));
    add_trigger_changes(changes, &glossary, seen, weapon->triggers, weapon->description,
                        recipe ? 0 : level, false);
}
