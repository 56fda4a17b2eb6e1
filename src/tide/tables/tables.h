/* Ember Tide's data tables as C structs. Rows refer to each other by index, with NO_ROW for none.
 * The .c files in this folder give each field's range, default and help text. */
#pragma once

#include "base/vec2.h"
#include "tables/schema.h"
#include "tide/tables/arsenal.h"
#include "tide/tables/career.h"
#include "tide/tables/foes.h"
#include "tide/tables/stages.h"

typedef struct TideRules {
    int tick_hz, max_alive, max_attacks, max_gems, max_items;
    const char *first_hero, *first_stage;
    float view, view_aspect, party_margin;
    float spawn_margin, straggler_margin;
    int straggler_period, path_period;
    float cell_size, crowd_push, crowd_yield, crowd_drag, crowd_least_pace;
    float mercy, least_damage, revival_health, revival_mercy;
    float rescue_reach, rescue_time;
    float party_foes, party_health, party_boss_health, party_xp;
    float max_haste, critical_damage, homing_turn, knockback_time, burn_interval;
    int weapon_slots, charm_slots, max_level;
    int rerolls, skips, banishes;
    float kinship;
    float magnet, magnet_speed, magnet_pull, gem_merge;
    float xp_first, xp_step, xp_curve;
    float spoils_health, spoils_coins, skip_coins;
    float landmark_reach, hold_reach, choice_spacing;
    float enrage_after, enrage_speed, enrage_damage;
    float endless_repeat, endless_toughness, endless_damage, daily_shop;
    float score_kill, score_second, score_level, score_victory;
} TideRules;

typedef struct TideTables {
    TideRules rules;
    ROWS(HeroRow) heroes;
    ROWS(WeaponRow) weapons;
    ROWS(CharmRow) charms, relics, perks, pairings;
    ROWS(FamilyRow) families;
    ROWS(EvolutionRow) evolutions;
    ROWS(TideFoeRow) foes;
    ROWS(TideFormationRow) formations;
    ROWS(TideWaveRow) waves;
    ROWS(StageRow) stages;
    ROWS(SceneryRow) scenery;
    ROWS(PickupRow) pickups;
    ROWS(ObstacleRow) obstacles;
    ROWS(SiteRow) sites;
    ROWS(DangerRow) dangers;
    ROWS(ShopRow) shop;
    ROWS(FeatRow) feats;
    ROWS(ChallengeRow) challenges;
    ROWS(StatusRow) statuses;
    ROWS(CounterRow) counters;
} TideTables;

extern const Schema TIDE_SCHEMA;

/* Returns half the width and height of the area that players can see on a stage. It does not depend
 * on the window's size. */
static inline Vec2 tide_half_view(const TideTables *tables, int stage) {
    const float view = tables->rules.view * tables->stages.rows[stage].zoom_out;
    return vec2(view * tables->rules.view_aspect, view);
}

static inline int tide_max_alive(const TideTables *tables, int stage) {
    const int own = tables->stages.rows[stage].max_alive;
    return own ? own : tables->rules.max_alive;
}

static inline float tide_cell_size(const TideTables *tables, int stage) {
    const float own = tables->stages.rows[stage].cell_size;
    return own == UNSET ? tables->rules.cell_size : own;
}

/* Landmarks are drawn larger in a wider view, so the distances around them grow by this too. */
static inline float stage_landmark_scale(const StageRow *stage) {
    return sqrtf(stage->zoom_out);
}

static inline float tide_hold_reach(const TideTables *tables, int stage) {
    return tables->rules.hold_reach * stage_landmark_scale(&tables->stages.rows[stage]);
}

/* Returns the weapon that this one evolves from, or NO_ROW. */
static inline int weapon_base(const TideTables *tables, int weapon) {
    for (int i = 0; i < tables->evolutions.count; i++)
        if (tables->evolutions.rows[i].into == weapon) return tables->evolutions.rows[i].weapon;
    return NO_ROW;
}

/* Whether a hero can hold the weapon. Others are only fired by foes, bursts or triggers. */
static inline bool weapon_can_be_held(const TideTables *tables, int weapon) {
    for (int i = 0; i < tables->heroes.count; i++)
        if (tables->heroes.rows[i].weapon == weapon) return true;
    return tables->weapons.rows[weapon].weight > 0 || weapon_base(tables, weapon) != NO_ROW;
}
