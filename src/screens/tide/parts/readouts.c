#include "screens/tide/parts/readouts.h"

#include <string.h>

typedef enum Style { PLAIN, PERCENT, MORE, LESS, SECONDS, A_SECOND, DEGREES } Style;

typedef struct StatCaption {
    const char *text;
    Style style;
} StatCaption;

#define X(NAME, field, caption, style, ...) {caption, style},
static const StatCaption STAT_CAPTIONS[] = {EACH_STAT(X)}, POWER_CAPTIONS[] = {EACH_POWER(X)};
#undef X

static ShortString format_styled(double value, Style style) {
    switch (style) {
    case PERCENT: return short_string("%.40s%%", format_rounded(value * 100).text);
    case LESS: return format_styled(-value, MORE);
    case MORE:
        return short_string("%s%.40s%%",
                            value > 0   ? "+"
                            : value < 0 ? "−"
                                        : "",
                            format_rounded(fabs(value) * 100).text);
    case SECONDS: return short_string("%.40ss", format_rounded(value).text);
    case A_SECOND: return short_string("%.40s/s", format_rounded(value).text);
    case DEGREES: return short_string("%.40s°", format_rounded(value).text);
    case PLAIN: break;
    }
    return format_rounded(value);
}

Fact readout_stat(const TideTables *tables, const Hand *hand, const Stats *stats, Stat stat) {
    const double value = stat == STAT_HEALTH   ? hand_max_health(tables, hand, stats)
                         : stat == STAT_MAGNET ? tables->rules.magnet * stat_factor(stats, stat)
                                               : stats->of[stat];
    return (Fact){STAT_CAPTIONS[stat].text, format_styled(value, STAT_CAPTIONS[stat].style)};
}

static const char *power_caption(AttackShape shape, PowerKind kind) {
#define X(NAME, name, plural) plural,
    static const char *const ATTACKS[] = {EACH_SHAPE(X)};
#undef X
    if (kind == POWER_AMOUNT) return ATTACKS[shape];
    return kind == POWER_PIERCE && shape == SHAPE_CHAIN ? "Jumps" : POWER_CAPTIONS[kind].text;
}

ShortString readout_bonus_label(const Ui *ui, const Bonus *bonus, Stat stat) {
    return bonus->tag.key
               ? say(ui, "{stat} ({tag} weapons)", STAT_CAPTIONS[stat].text, bonus->tag.name)
               : short_string("%s", STAT_CAPTIONS[stat].text);
}

/* A formula gives the whole value, while a plain number counts once for each level. */
static float bonus_at(const Bonus *bonus, Stat stat, const FormulaScope *scope) {
    return scope->level == 0       ? 0
           : bonus->formulas[stat] ? (float)formula_evaluate(bonus->formulas[stat], scope)
                                   : bonus->of[stat] * (float)scope->level;
}

ShortString readout_bonus_value(const Ui *ui, const Bonus *bonus, Stat stat,
                                const FormulaScope *scope) {
    const Formula *formula = bonus->formulas[stat];
    if (formula && !scope->read && !formula_has_present_value(formula, scope))
        return say(ui, "Varies");
    const float amount = bonus_at(bonus, stat, scope);
    const Style style = stat == STAT_MAGNET ? MORE : STAT_CAPTIONS[stat].style;
    return short_string("%s%.100s", style == MORE || style == LESS || amount <= 0 ? "" : "+",
                        format_styled(amount, style).text);
}

Fact readout_power(const WeaponRow *weapon, PowerKind kind, const Power *power) {
    return (Fact){power_caption(weapon->shape, kind),
                  format_styled(power->of[kind], POWER_CAPTIONS[kind].style)};
}

Fact readout_base_power(const WeaponRow *weapon, PowerKind kind) {
    const FormulaScope scope = {.level = 1};
    const Formula *formula = weapon->formulas[kind];
    if (formula && !formula_has_present_value(formula, &scope))
        return (Fact){power_caption(weapon->shape, kind), short_string("Varies")};
    Power power = weapon->power;
    if (formula) power.of[kind] = (float)formula_evaluate(formula, &scope);
    return readout_power(weapon, kind, &power);
}

/* Captions for the numbers of a weapon's burst, to tell them from the weapon's own on a card. */
static const char *const BURST_CAPTIONS[POWER_COUNT] = {[POWER_DAMAGE] = "Burst damage",
                                                        [POWER_AMOUNT] = "Burst amount",
                                                        [POWER_SIZE] = "Burst size",
                                                        [POWER_DURATION] = "Burst duration",
                                                        [POWER_PIERCE] = "Burst pierce"};

/* The lines of one card, as they are gathered. */
typedef struct Changes {
    const TideSnapshot *seen;
    Change *lines;
    int count, max;
} Changes;

static void add_change(Changes *changes, Change change) {
    if (changes->count < changes->max) changes->lines[changes->count++] = change;
}

/* A new weapon shows its damage, its cooldown and the numbers that have formulas. */
static void add_power_changes(Changes *changes, Held old, Held new, Stats stats, bool of_burst) {
    const TideSnapshot *seen = changes->seen;
    const WeaponRow *weapon = &seen->tables->weapons.rows[new.row];
    const Power from = snapshot_weapon_power(seen, seen->drafting, old, stats),
                to = snapshot_weapon_power(seen, seen->drafting, new, stats);
    const bool first = old.level == 0;
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        const bool is_basic = kind <= (of_burst ? POWER_DAMAGE : POWER_COOLDOWN),
                   varies = weapon->formulas[kind] && !of_burst && kind != POWER_ANGLE;
        if (first ? !is_basic && !varies : from.of[kind] == to.of[kind]) continue;
        const Fact after = readout_power(weapon, kind, &to);
        add_change(
            changes,
            (Change){short_string("%s", of_burst && BURST_CAPTIONS[kind] ? BURST_CAPTIONS[kind]
                                                                         : after.label),
                     first ? (ShortString){{0}} : readout_power(weapon, kind, &from).value,
                     .after = after.value});
    }
}

static void add_weapon_changes(Changes *changes, Held old, Held new, Stats stats) {
    const WeaponRow *weapons = changes->seen->tables->weapons.rows;
    add_power_changes(changes, old, new, stats, false);
    old.row = weapons[old.row].burst;
    new.row = weapons[new.row].burst;
    if (old.row != NO_ROW && new.row != NO_ROW) add_power_changes(changes, old, new, stats, true);
}

/* A stat that is for some weapons only is in none of the hero's totals, so the charm's own part is
 * shown. One with a formula is shown even if it adds nothing just now. */
static void add_charm_changes(Changes *changes, const Ui *ui, const Hand *hand, const Hand *after,
                              int row) {
    const TideSnapshot *seen = changes->seen;
    const Bonus *bonus = &seen->tables->charms.rows[row].stats;
    const int level = slots_level(&hand->charms, row);
    const Preview was = preview_of(&seen->mechanics, seen->drafting, level),
                  will_be = preview_of(&seen->mechanics, seen->drafting, level + 1);
    const Stats from = hand_stats(seen->tables, hand), to = hand_stats(seen->tables, after);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const Fact old = readout_stat(seen->tables, hand, &from, stat),
                   new = readout_stat(seen->tables, after, &to, stat);
        if (bonus->tag.key && bonus_has_stat(bonus, stat))
            add_change(changes, (Change){short_string("%s", old.label),
                                         level ? readout_bonus_value(ui, bonus, stat, &was.scope)
                                               : (ShortString){{0}},
                                         readout_bonus_value(ui, bonus, stat, &will_be.scope),
                                         say(ui, "{tag} weapons only", bonus->tag.name)});
        else if (bonus->formulas[stat])
            add_change(changes, (Change){short_string("%s", old.label), old.value, new.value,
                                         say(ui, "as things stand")});
        else if (strcmp(old.value.text, new.value.text) != 0)
            add_change(changes,
                       (Change){short_string("%s", old.label), old.value, .after = new.value});
    }
}

Hand readout_hand_with(const TideSnapshot *seen, const Hand *hand, Offer offer) {
    Hand after = hand_with(seen->tables, *hand, offer);
    if (offer.kind != OFFER_CHARM) return after;
    const Bonus *bonus = &seen->tables->charms.rows[offer.row].stats;
    const Preview was = preview_of(&seen->mechanics, seen->drafting,
                                   slots_level(&hand->charms, offer.row)),
                  will_be = preview_of(&seen->mechanics, seen->drafting,
                                       slots_level(&after.charms, offer.row));
    for (Stat stat = 0; stat < STAT_COUNT && !bonus->tag.key; stat++)
        if (bonus->formulas[stat])
            after.changing.of[stat] +=
                bonus_at(bonus, stat, &will_be.scope) - bonus_at(bonus, stat, &was.scope);
    return after;
}

/* Weapons are matched by row and not by slot, since an evolution that uses some up moves the rest.
 */
int readout_changes(const Ui *ui, const TideSnapshot *seen, const Hand *hand, Offer offer,
                    Change *lines, int max) {
    Changes changes = {seen, lines, 0, max};
    const Hand after = readout_hand_with(seen, hand, offer);
    if (offer.kind == OFFER_CHARM) {
        add_charm_changes(&changes, ui, hand, &after, offer.row);
        return changes.count;
    }
    const EvolutionRow *recipe =
        offer.kind == OFFER_EVOLUTION ? &seen->tables->evolutions.rows[offer.row] : NULL;
    const int old = recipe ? recipe->weapon : offer.row, new = recipe ? recipe->into : offer.row;
    add_weapon_changes(&changes, (Held){.row = old, .level = slots_level(&hand->weapons, old)},
                       (Held){.row = new, .level = slots_level(&after.weapons, new)},
                       hand_stats(seen->tables, &after));
    return changes.count;
}
