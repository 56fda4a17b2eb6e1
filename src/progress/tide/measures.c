#include "progress/tide/measures.h"

static bool plays_family(const TideTables *tables, const Hand *hand, int family) {
    const int count =
        hand_count_tagged_weapons(tables, hand, family_tag(&tables->families.rows[family]));
    return count > 0 && 2 * count >= hand->weapons.count;
}

static bool qualifies(const TideSnapshot *seen, int player, const FeatRow *feat) {
    const DangerRow *dangers = seen->tables->dangers.rows;
    const Hand *hand = &seen->heroes[player].hand;
    return feat->challenge == seen->challenge &&
           (feat->hero == NO_ROW || feat->hero == hand->hero) &&
           (feat->stage == NO_ROW || feat->stage == seen->stage) &&
           (feat->danger == NO_ROW || dangers[seen->danger].order >= dangers[feat->danger].order) &&
           (feat->family == NO_ROW || feat->measure == MEASURE_DAMAGE ||
            plays_family(seen->tables, hand, feat->family));
}

static bool meets_condition(const TideSnapshot *seen, int player, const FeatRow *feat) {
    const Preview preview = preview_of(&seen->mechanics, player, seen->level);
    return number_evaluate(feat->condition, &preview.scope) != 0;
}

static bool matches_weapon(Held held, int weapon) {
    return weapon == NO_ROW || held.row == weapon || held.origin == weapon;
}

/* For an evolved weapon, the weapon that it evolved from counts as being at its top level. */
static double item_level(const TideTables *tables, const Hand *hand, const FeatRow *feat) {
    if (feat->charm != NO_ROW) return slots_level(&hand->charms, feat->charm);
    int max = 0;
    for (const Held *held = hand->weapons.held; held < hand->weapons.held + hand->weapons.count;
         held++) {
        const bool counts_as_base = held->row != held->origin && held->row != feat->weapon;
        if (matches_weapon(*held, feat->weapon))
            max = max_i(max, counts_as_base ? weapon_top_level(&tables->weapons.rows[held->origin])
                                            : held->level);
    }
    return max;
}

static double damage(const TideTables *tables, const HeroSnapshot *hero, const FeatRow *feat) {
    double total = feat->weapon == NO_ROW && feat->family == NO_ROW ? hero->other_damage : 0;
    for (int slot = 0; slot < hero->hand.weapons.count; slot++) {
        const Held held = hero->hand.weapons.held[slot];
        if (matches_weapon(held, feat->weapon) &&
            (feat->family == NO_ROW || tags_have(tables->weapons.rows[held.row].tags,
                                                 family_tag(&tables->families.rows[feat->family]))))
            total += hero->damage_by_slot[slot];
    }
    return total;
}

static double count_pickups(const TideSnapshot *seen, const FeatRow *feat) {
    double total = 0;
    for (int row = 0; row < seen->tables->pickups.count; row++) {
        const PickupEffect effect = seen->tables->pickups.rows[row].effect;
        const bool fits =
            feat->measure == MEASURE_PICKUPS ||
            effect == (feat->measure == MEASURE_CHESTS ? EFFECT_CHEST : EFFECT_BLESSING);
        if (fits && (feat->pickup == NO_ROW || feat->pickup == row))
            total += (double)seen->pickups_taken[row];
    }
    return total;
}

double measure_feat(const TideSnapshot *seen, int player, const FeatRow *feat) {
    const HeroSnapshot *hero = &seen->heroes[player];
    if (!qualifies(seen, player, feat) || !meets_condition(seen, player, feat)) return 0;
    switch (feat->measure) {
    case MEASURE_SECONDS: return time_to_seconds(seen->status.clock.now);
    case MEASURE_LEVEL: return seen->level;
    case MEASURE_KILLS:
        return (double)(feat->foe == NO_ROW ? seen->status.kills
                                            : seen->foe_tallies[feat->foe].slain);
    case MEASURE_COINS: return (double)seen->coins;
    case MEASURE_WINS: return seen->run_stats.victories;
    case MEASURE_EVOLUTIONS: return seen->run_stats.evolutions;
    case MEASURE_ITEM_LEVEL: return item_level(seen->tables, &hero->hand, feat);
    case MEASURE_DAMAGE: return damage(seen->tables, hero, feat);
    case MEASURE_PROPS: return seen->run_stats.props;
    case MEASURE_PEAK_FOES: return seen->status.peak_foes;
    case MEASURE_UNHURT: return time_to_seconds(seen->run_stats.longest_unhurt);
    case MEASURE_BIGGEST_BLOW: return seen->run_stats.biggest_blow;
    case MEASURE_RUNS: return 1;
    case MEASURE_PICKUPS:
    case MEASURE_CHESTS:
    case MEASURE_BLESSINGS: break;
    }
    return count_pickups(seen, feat);
}
