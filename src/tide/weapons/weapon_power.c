#include "tide/weapons/weapon_power.h"

static void apply_stats(float *power, AttackShape shape, const Stats *stats) {
    power[POWER_DAMAGE] *= stat_factor(stats, STAT_MIGHT);
    power[POWER_BURN] *= stat_factor(stats, STAT_MIGHT);
    power[POWER_COOLDOWN] *= 1 - stats->of[STAT_HASTE];
    power[POWER_AMOUNT] =
        shape == SHAPE_AURA ? 1 : floorf(power[POWER_AMOUNT] + stats->of[STAT_AMOUNT]);
    power[POWER_SIZE] *= stat_factor(stats, STAT_AREA);
    power[POWER_RANGE] *= stat_factor(stats, shape == SHAPE_ORBIT ? STAT_AREA : STAT_RANGE);
    power[POWER_SPEED] *= stat_factor(stats, STAT_SHOT_SPEED);
    power[POWER_DURATION] *= stat_factor(stats, STAT_DURATION);
    power[POWER_CRITICAL] += stats->of[STAT_CRITICAL];
}

Power weapon_power_unclamped(const TideTables *tables, int weapon, const FormulaScope *scope,
                             const Stats *stats) {
    const WeaponRow *row = &tables->weapons.rows[weapon];
    Power power = row->power;
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++)
        if (row->formulas[kind])
            power.of[kind] = (float)formula_evaluate(row->formulas[kind], scope);
    for (int added = 0; added < min_i(scope->level - 1, row->levels.count); added++)
        for (PowerKind kind = 0; kind < POWER_COUNT; kind++)
            power.of[kind] += row->levels.rows[added].of[kind];
    apply_stats(power.of, row->shape, stats);
    return power;
}

bool power_clamp(Power *power) {
    bool changed = false;
#define X(NAME, field, caption, style, low, high, ...)                                             \
    changed |= clamp_in_place(&power->of[POWER_##NAME], (float)(low), (float)(high));
    EACH_POWER(X)
#undef X
    return changed;
}

Power weapon_power(const TideTables *tables, int weapon, const FormulaScope *scope,
                   const Stats *stats) {
    Power power = weapon_power_unclamped(tables, weapon, scope, stats);
    power_clamp(&power);
    return power;
}
