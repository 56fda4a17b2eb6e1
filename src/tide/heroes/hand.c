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

Hand hand_starting(const TideTables *tables, int hero) {
    const HeroRow *row = &tables->heroes.rows[hero];
    Hand hand = {.hero = hero};
    if (row->weapon != NO_ROW) slots_put(&hand.weapons, row->weapon, 1);
    for (int i = 0; i < row->extra_weapons.count; i++) {
        const Weight extra = row->extra_weapons.rows[i];
        slots_put(&hand.weapons, extra.row,
                  min_i((int)extra.value, weapon_top_level(&tables->weapons.rows[extra.row])));
    }
    for (int i = 0; i < row->charms.count; i++) {
        const Weight charm = row->charms.rows[i];
        slots_put(&hand.charms, charm.row,
                  min_i((int)charm.value, tables->charms.rows[charm.row].max_level));
    }
    return hand;
}

static bool clamp_in_place(float *value, float low, float high) {
    const float before = *value;
    *value = clamp_f(before, low, high);
    return *value != before;
}

Stats hand_stats_unclamped(const TideTables *tables, const Hand *hand) {
    Stats total = tables->heroes.rows[hand->hero].stats;
    stats_add(&total, &hand->bonuses, 1);
    stats_add(&total, &hand->buffs, 1);
    /* Sum in table order, not slot order, so that even floating-point rounding does not depend on
     * the order of picks. */
    for (int row = 0; row < tables->charms.count; row++) {
        const int level = slots_level(&hand->charms, row);
        if (level) stats_add(&total, &tables->charms.rows[row].stats, level);
    }
    total.of[STAT_HASTE] = min_f(total.of[STAT_HASTE], tables->rules.max_haste);
    return total;
}

bool stats_clamp(Stats *stats) {
    bool changed = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const float limit = (float)STATS_DESC.fields[stat].max;
        changed |= clamp_in_place(&stats->of[stat], -limit, limit);
    }
    return changed;
}

Stats hand_stats(const TideTables *tables, const Hand *hand) {
    Stats stats = hand_stats_unclamped(tables, hand);
    stats_clamp(&stats);
    return stats;
}

double hand_max_health(const TideTables *tables, const Hand *hand, const Stats *stats) {
    const double health = tables->heroes.rows[hand->hero].health + stats->of[STAT_HEALTH];
    return health > 1 ? health : 1;
}

static void apply_stats(float *power, AttackShape shape, const Stats *stats) {
    power[POWER_DAMAGE] *= stat_factor(stats, STAT_MIGHT);
    power[POWER_BURN] *= stat_factor(stats, STAT_MIGHT);
    power[POWER_COOLDOWN] *= 1 - stats->of[STAT_HASTE];
    power[POWER_AMOUNT] =
        shape == SHAPE_AURA ? 1 : floorf(power[POWER_AMOUNT] + stats->of[STAT_AMOUNT]);
    power[POWER_SIZE] *= stat_factor(stats, STAT_AREA);
    if (shape == SHAPE_ORBIT) power[POWER_RANGE] *= stat_factor(stats, STAT_AREA);
    power[POWER_SPEED] *= stat_factor(stats, STAT_SHOT_SPEED);
    power[POWER_DURATION] *= stat_factor(stats, STAT_DURATION);
    power[POWER_CRITICAL] += stats->of[STAT_CRITICAL];
}

Power weapon_power_unclamped(const TideTables *tables, int weapon, int level, const Stats *stats) {
    const WeaponRow *row = &tables->weapons.rows[weapon];
    Power power = row->power;
    for (int added = 0; added < min_i(level - 1, row->levels.count); added++)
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

Power weapon_power(const TideTables *tables, int weapon, int level, const Stats *stats) {
    Power power = weapon_power_unclamped(tables, weapon, level, stats);
    power_clamp(&power);
    return power;
}

int weapon_base(const TideTables *tables, int weapon) {
    for (int i = 0; i < tables->evolutions.count; i++)
        if (tables->evolutions.rows[i].into == weapon) return tables->evolutions.rows[i].weapon;
    return NO_ROW;
}

bool weapon_can_be_held(const TideTables *tables, int weapon) {
    for (int i = 0; i < tables->heroes.count; i++)
        if (tables->heroes.rows[i].weapon == weapon) return true;
    return tables->weapons.rows[weapon].weight > 0 || weapon_base(tables, weapon) != NO_ROW;
}
