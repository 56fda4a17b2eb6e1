/* A player's stats, and what a row adds to them. Each game lists its own stats. Every source adds
 * to them and none multiplies, so the order of the sources does not matter. */
#pragma once

#include "tables/field.h"

enum { MAX_STATS = 28 };

typedef struct Stats {
    float of[MAX_STATS];
} Stats;

/* The `stats` field of a row. Where a stat has a formula, its plain number is 0. */
typedef struct Bonus {
    float of[MAX_STATS];
    const Formula *formulas[MAX_STATS];
    Symbol tag; /* If it is set, the bonus counts only for the weapons that have this tag. */
} Bonus;

/* A game's descriptor for Bonus lists a BONUS_STAT for each stat, in order, and then BONUS_TAG. */
#define BONUS_STAT(key, stat, limit)                                                               \
    .name = (key), .type = FIELD_FLOAT, .offset = offsetof(Bonus, of[stat]),                       \
    .formula_offset = offsetof(Bonus, formulas[stat]), RANGE(-(limit), limit), .increment = true
#define BONUS_TAG                                                                                  \
    FIELD(Bonus, tag, SYMBOL),                                                                     \
        .help = "With a tag, these stats count only for the weapons that have it."

static inline void stats_add(Stats *total, const Stats *more) {
    for (int stat = 0; stat < MAX_STATS; stat++) total->of[stat] += more->of[stat];
}

/* Adds the part of the bonus that is the same at all times and for all weapons. */
static inline void bonus_add_plain(Stats *total, const Bonus *bonus, int times) {
    for (int stat = 0; stat < MAX_STATS && !bonus->tag.key; stat++)
        total->of[stat] += bonus->of[stat] * (float)times;
}

/* Whether bonus_add_plain adds all of it. */
static inline bool bonus_is_plain(const Bonus *bonus) {
    for (int stat = 0; stat < MAX_STATS; stat++)
        if (bonus->formulas[stat]) return false;
    return !bonus->tag.key;
}

static inline void bonus_add_formulas(Stats *total, const Bonus *bonus, const FormulaScope *scope) {
    for (int stat = 0; stat < MAX_STATS; stat++)
        if (bonus->formulas[stat])
            total->of[stat] += (float)formula_evaluate(bonus->formulas[stat], scope);
}

/* Converts a fractional stat to a multiplier: 0.2 gives 1.2. The result is never negative. */
static inline float stat_factor(const Stats *stats, int stat) {
    return stats->of[stat] > -1 ? 1 + stats->of[stat] : 0;
}

/* Holds each stat within the range of its field in `desc`, and returns whether any was outside. */
static inline bool stats_clamp(Stats *stats, const StructDesc *desc) {
    bool changed = false;
    for (int stat = 0; desc->fields[stat].type == FIELD_FLOAT; stat++) {
        const float limit = (float)desc->fields[stat].max;
        changed |= clamp_in_place(&stats->of[stat], -limit, limit);
    }
    return changed;
}
