#include "tide/tables/facts.h"

#include "mechanics/tables/survey.h"
#include "tide/tables/weapon_roles.h"

/* The least and the greatest of each of a weapon's numbers, over the levels that it can reach. */
typedef struct PowerRange {
    Power low, high;
} PowerRange;

static PowerRange power_range(const WeaponRow *weapon, int top_level) {
    Power power = weapon->power;
    PowerRange range = {power, power};
    for (int added = 0; added < min_i(top_level - 1, weapon->levels.count); added++)
        for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
            power.of[kind] += weapon->levels.rows[added].of[kind];
            range.low.of[kind] = min_f(range.low.of[kind], power.of[kind]);
            range.high.of[kind] = max_f(range.high.of[kind], power.of[kind]);
        }
    for (PowerKind kind = 0; kind < POWER_COUNT; kind++) {
        if (!weapon->formulas[kind]) continue;
        range.low.of[kind] = -INFINITY;
        range.high.of[kind] = INFINITY;
    }
    return range;
}

/* With no target, a zone or a lobbed bolt lands at half its range, and so does a foe's chain. */
static bool lands_unaimed(const WeaponRow *weapon, const WeaponRole *role) {
    if (weapon->shape == SHAPE_CHAIN) return role->foe_releases;
    return (weapon->shape == SHAPE_ZONE || weapon_is_lobbed(weapon)) &&
           (role->top_level > 0 || role->foe_releases);
}

static void survey_weapon(const WeaponRow *weapon, const WeaponRole *role, bool gains_pierce,
                          Facts *facts) {
    const bool by_hero = role->top_level > 0;
    const PowerRange range = power_range(weapon, role->top_level);
    facts_record(facts, weapon, HERO_HOLDS, role->held);
    facts_record(facts, weapon, HERO_FIRES, by_hero);
    facts_record(facts, weapon, HERO_LEVELS, role->top_level > 1);
    facts_record(facts, weapon, FOE_FIRES, role->foe_aims || role->foe_releases);
    facts_record(facts, weapon, IS_RELEASED,
                 role->is_burst || role->foe_aims || role->foe_releases);
    facts_record(facts, weapon, HERO_AIMS, by_hero && weapon->aim != AIM_FACING);
    facts_record(facts, weapon, SEEKS_TARGETS,
                 by_hero && weapon->shape == SHAPE_BOLT &&
                     (weapon->motion == MOTION_HOMING || weapon->motion == MOTION_BOUNCE ||
                      weapon->motion == MOTION_PET));
    facts_record(facts, weapon, LANDS_UNAIMED, lands_unaimed(weapon, role));
    facts_record(facts, weapon, NOT_EVOLVED, !role->evolved);
    /* A hero's stats can add to the amount. */
    facts_record(facts, weapon, CAN_BE_SEVERAL, by_hero || range.high.of[POWER_AMOUNT] >= 2);
    facts_record(facts, weapon, CAN_PIERCE,
                 range.high.of[POWER_PIERCE] > 0 || (gains_pierce && weapon->shape == SHAPE_BOLT));
    facts_record(facts, weapon, CAN_SLOW, range.high.of[POWER_SLOW] > 0);
    facts_record(facts, weapon, CAN_BURN, range.high.of[POWER_BURN] > 0);
    facts_record(facts, weapon, CAN_LINGER, range.high.of[POWER_LINGER] > 0);
    facts_record(facts, weapon, CAN_HOLD_COURSE, range.low.of[POWER_TURN] <= 0);
    for (int i = 0; i < weapon->levels.count; i++)
        facts_record(facts, &weapon->levels.rows[i], LEVEL_IS_REACHED, i + 2 <= role->top_level);
}

typedef struct FoeRole {
    bool spawned, is_phase, is_last_boss;
    bool repeats_its_boss; /* It is a phase with the health and phases of the foe that has it. */
} FoeRole;

static bool have_same_health_and_phases(const TideFoeRow *a, const TideFoeRow *b) {
    bool same = a->health == b->health && a->phases.count == b->phases.count;
    for (int i = 0; same && i < a->phases.count; i++) {
        const Phase *x = &a->phases.rows[i], *y = &b->phases.rows[i];
        same = x->foe == y->foe && x->below == y->below && x->after == y->after;
    }
    return same;
}

static const FoeRole *find_foe_roles(const TideTables *tables, const Rulebook *book, Arena *arena) {
    FoeRole *roles = ARENA_ARRAY(arena, FoeRole, tables->foes.count);
    for (int i = 0; i < book->effect_count; i++) {
        const Effect *effect = book->effects[i];
        if ((effect->effect != DO_SPAWN && effect->effect != DO_TRANSFORM) || effect->foe == NO_ROW)
            continue;
        roles[effect->foe].spawned = true;
        roles[effect->foe].is_phase |= effect->effect == DO_TRANSFORM;
    }
    for (int i = 0; i < tables->waves.count; i++)
        for (int j = 0; j < tables->waves.rows[i].foes.count; j++)
            roles[tables->waves.rows[i].foes.rows[j].row].spawned = true;
    for (int i = 0; i < tables->stages.count; i++) {
        const int boss = tables->stages.rows[i].boss;
        if (boss != NO_ROW) roles[boss].spawned = roles[boss].is_last_boss = true;
    }
    for (int i = 0; i < tables->foes.count; i++) {
        const TideFoeRow *foe = &tables->foes.rows[i];
        if (foe->splits_into != NO_ROW) roles[foe->splits_into].spawned = true;
        for (int j = 0; j < foe->attacks.count; j++)
            if (foe->attacks.rows[j].summon != NO_ROW)
                roles[foe->attacks.rows[j].summon].spawned = true;
        for (int j = 0; j < foe->phases.count; j++)
            roles[foe->phases.rows[j].foe].is_phase |= foe->phases.rows[j].foe != i;
    }
    for (int i = 0; i < tables->foes.count; i++) {
        const TideFoeRow *foe = &tables->foes.rows[i];
        for (int j = 0; roles[i].spawned && j < foe->phases.count; j++) {
            const int phase = foe->phases.rows[j].foe;
            roles[phase].repeats_its_boss |=
                have_same_health_and_phases(foe, &tables->foes.rows[phase]);
        }
    }
    return roles;
}

static void survey_foes(const TideTables *tables, const Rulebook *book, Facts *facts,
                        Arena *arena) {
    const FoeRole *roles = find_foe_roles(tables, book, arena);
    for (int i = 0; i < tables->foes.count; i++) {
        const TideFoeRow *foe = &tables->foes.rows[i];
        /* A copy of an earlier release's tables repeats these in each phase, which does no harm. */
        facts_record(facts, foe, SPAWNS,
                     roles[i].spawned || !roles[i].is_phase || roles[i].repeats_its_boss);
        /* A stage's boss and a phase do not take their rank from their own row. */
        facts_record(facts, foe, NOT_PROP,
                     foe->rank != RANK_PROP || roles[i].is_last_boss || roles[i].is_phase);
        facts_record(facts, foe, CHANGES_FORM, foe->phases.count > 0 || roles[i].is_phase);
        facts_record(facts, foe, FOE_WALKS, foe->speed > 0);
    }
}

static void survey_feats(const TideTables *tables, const WeaponRole *roles, Facts *facts) {
    for (int i = 0; i < tables->feats.count; i++) {
        const FeatRow *feat = &tables->feats.rows[i];
        const int weapon = feat->unlocks.weapon, charm = feat->unlocks.charm;
        facts_record(facts, feat, WEAPON_IS_OFFERED,
                     weapon != NO_ROW && tables->weapons.rows[weapon].weight > 0 &&
                         !roles[weapon].evolved);
        facts_record(facts, feat, CHARM_IS_OFFERED,
                     charm != NO_ROW && tables->charms.rows[charm].weight > 0);
    }
}

static void survey_arsenal(const TideTables *tables, const Rulebook *book, const WeaponRole *roles,
                           Facts *facts) {
    const bool grants = rulebook_has_effect(book, DO_GRANT);
    bool homing = false,
         knockback = rulebook_has_effect(book, DO_PUSH) || rulebook_has_effect(book, DO_DASH),
         burn = rulebook_has_effect(book, DO_STATUS) || survey_has_zones(book),
         critical = survey_gives_stat(book->tables, STAT_CRITICAL);
    for (int i = 0; i < tables->weapons.count; i++) {
        const WeaponRow *weapon = &tables->weapons.rows[i];
        const PowerRange range = power_range(weapon, roles[i].top_level);
        homing |= weapon->shape == SHAPE_BOLT &&
                  (weapon->motion == MOTION_HOMING || weapon->motion == MOTION_PET) &&
                  range.low.of[POWER_TURN] <= 0;
        knockback |= range.high.of[POWER_KNOCKBACK] > 0;
        burn |= range.high.of[POWER_BURN] > 0;
        critical |= range.high.of[POWER_CRITICAL] > 0;
    }
    facts_record(facts, tables, ANY_HOMING, homing);
    facts_record(facts, tables, ANY_KNOCKBACK, knockback);
    facts_record(facts, tables, ANY_BURN, burn);
    facts_record(facts, tables, ANY_CRITICAL, critical);
    facts_record(facts, tables, ANY_HASTE, survey_gives_stat(book->tables, STAT_HASTE));
    facts_record(facts, tables, ANY_REVIVALS,
                 grants || survey_gives_stat(book->tables, STAT_REVIVALS));
    facts_record(facts, tables, ANY_SKIPS, grants || survey_gives_stat(book->tables, STAT_SKIPS));
}

static void survey_stages(const TideTables *tables, Facts *facts) {
    bool boss = false, obstacles = false;
    for (int i = 0; i < tables->stages.count; i++) {
        boss |= tables->stages.rows[i].boss != NO_ROW;
        obstacles |= tables->stages.rows[i].obstacles.count > 0;
    }
    facts_record(facts, tables, ANY_BOSS, boss);
    facts_record(facts, tables, ANY_OBSTACLES, obstacles);
}

void tide_survey(const void *rows, Facts *facts) {
    const TideTables *tables = rows;
    Arena arena = {0};
    Rulebook book;
    rulebook_build(&book, (Tables){.schema = &TIDE_SCHEMA, .rows = rows}, "weapons", 1, &arena);
    const WeaponRole *roles = weapon_roles_find(tables, &book, &arena);
    const bool *gains_pierce =
        survey_changed_weapons(&book, tables->weapons.count, SET_PIERCE, &arena);
    for (int i = 0; i < tables->weapons.count; i++)
        survey_weapon(&tables->weapons.rows[i], &roles[i], gains_pierce[i], facts);
    survey_foes(tables, &book, facts, &arena);
    survey_feats(tables, roles, facts);
    survey_arsenal(tables, &book, roles, facts);
    survey_stages(tables, facts);
    facts_record(facts, tables, ANY_SHOP, tables->shop.count > 0);
    arena_release(&arena);
}
