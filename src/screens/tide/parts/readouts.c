#include "screens/tide/parts/readouts.h"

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
