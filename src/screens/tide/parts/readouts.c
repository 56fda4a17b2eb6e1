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

/* Formats a number with up to two decimals below 10, one below 100, and none from there on. */
static ShortString format_rounded(double value) {
    const double size = fabs(value), steps = size < 10 ? 100 : 10;
    return size < 100 ? format_exact(floor(value * steps + 0.5) / steps, false)
                      : format_grouped(truncate_i64(floor(value + 0.5)));
}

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

Fact readout_bonus(Stat stat, float amount) {
    const Style style = stat == STAT_MAGNET ? MORE : STAT_CAPTIONS[stat].style;
    return (Fact){STAT_CAPTIONS[stat].text,
                  short_string("%s%.100s", style == MORE || style == LESS || amount <= 0 ? "" : "+",
                               format_styled(amount, style).text)};
}

Fact readout_power(const WeaponRow *weapon, PowerKind kind, const Power *power) {
    return (Fact){power_caption(weapon->shape, kind),
                  format_styled(power->of[kind], POWER_CAPTIONS[kind].style)};
}

/* Captions for the numbers of a weapon's burst, to tell them from the weapon's own on a card. */
static const char *const BURST_CAPTIONS[POWER_COUNT] = {[POWER_DAMAGE] = "Burst damage",
                                                        [POWER_AMOUNT] = "Burst amount",
                                                        [POWER_SIZE] = "Burst size",
                                                        [POWER_DURATION] = "Burst duration",
                                                        [POWER_PIERCE] = "Burst pierce"};

static int power_changes(const TideTables *tables, Held old, Held new, const Stats *stats,
                         bool of_burst, Change *changes, int max) {
    const WeaponRow *weapon = &tables->weapons.rows[new.row];
    const Power from = weapon_power(tables, old.row, &(FormulaScope){.level = old.level}, stats),
                to = weapon_power(tables, new.row, &(FormulaScope){.level = new.level}, stats);
    const bool first = old.level == 0;
    int count = 0;
    for (PowerKind kind = 0; kind < POWER_COUNT && count < max; kind++) {
        if (first ? kind > (of_burst ? POWER_DAMAGE : POWER_COOLDOWN)
                  : from.of[kind] == to.of[kind])
            continue;
        const Fact after = readout_power(weapon, kind, &to);
        changes[count++] = (Change){
            of_burst && BURST_CAPTIONS[kind] ? BURST_CAPTIONS[kind] : after.label,
            first ? (ShortString){{0}} : readout_power(weapon, kind, &from).value, after.value};
    }
    return count;
}

static int weapon_changes(const TideTables *tables, const Hand *before, const Hand *after, int row,
                          Change *changes, int max) {
    const int slot = slots_find(&after->weapons, row);
    Held new = after->weapons.held[slot],
         old = slot < before->weapons.count ? before->weapons.held[slot] : (Held){.row = row};
    const Stats stats = hand_stats(tables, after);
    const int count = power_changes(tables, old, new, &stats, false, changes, max);
    old.row = tables->weapons.rows[old.row].burst;
    new.row = tables->weapons.rows[new.row].burst;
    if (old.row == NO_ROW || new.row == NO_ROW) return count;
    return count + power_changes(tables, old, new, &stats, true, changes + count, max - count);
}

int readout_changes(const TideTables *tables, const Hand *hand, Offer offer, Change *changes,
                    int max) {
    const Hand after = hand_with(tables, *hand, offer);
    if (offer.kind == OFFER_WEAPON)
        return weapon_changes(tables, hand, &after, offer.row, changes, max);
    if (offer.kind == OFFER_EVOLUTION)
        return weapon_changes(tables, hand, &after, tables->evolutions.rows[offer.row].into,
                              changes, max);
    const Stats from = hand_stats(tables, hand), to = hand_stats(tables, &after);
    int count = 0;
    for (Stat stat = 0; stat < STAT_COUNT && count < max; stat++) {
        const Fact old = readout_stat(tables, hand, &from, stat),
                   new = readout_stat(tables, &after, &to, stat);
        if (strcmp(old.value.text, new.value.text) != 0)
            changes[count++] = (Change){old.label, old.value, new.value};
    }
    return count;
}
