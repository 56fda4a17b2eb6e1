#include "screens/tide/parts/offer_changes.h"

#include "screens/parts/trigger_text.h"
#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/shown_hand.h"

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
        new.label = short_string("%s", glossary->stats[stat].text);
        changes_add(changes, level ? &old : NULL, new,
                    say(glossary->ui, "{tag} weapons only", bonus->tag.name));
    }
}

/* Weapons are matched by row and not by slot, since an evolution that uses some up moves the rest.
 */
void changes_add_offer(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer,
                       Changes *changes) {
    const Glossary glossary = readout_glossary(ui, seen->tables);
    const Hand after = shown_hand_with(seen, hand, offer);
    if (offer_is_charm_like(offer)) {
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
