/* Row types for foes, including bosses and breakable props, and for their attacks, phases and
 * resistances. The help text in foes.c documents each field. */
#pragma once

#include "tide/tables/stats.h"

enum { MAX_FOE_ATTACKS = 4, MAX_PHASES = 9, MAX_FOE_RADIUS = 500 };

typedef enum Rank { RANK_COMMON, RANK_ELITE, RANK_BOSS, RANK_PROP } Rank;
typedef enum Movement {
    MOVEMENT_CHASE,
    MOVEMENT_CHARGE,
    MOVEMENT_KEEP_DISTANCE,
    MOVEMENT_FLOCK
} Movement;

typedef struct Charge {
    float range, windup, cooldown, speed, seconds;
} Charge;

typedef struct FoeAttack {
    int weapon, summon, count, max_alive;
    float strength, toughness, range, windup, cooldown;
} FoeAttack;

typedef struct Phase {
    int foe;
    float below, after;
} Phase;

typedef struct TideFoeRow {
    const char *id, *name, *description, *sprite;
    uint32_t colour;
    Rank rank;
    double health;
    float speed, radius, damage, xp, sprite_size;
    Movement movement;
    float distance;
    Charge charge;
    ROWS(FoeAttack) attacks;
    int splits_into, split_count, explodes;
    Weights drops;
    Resistances resists;
    ROWS(Phase) phases; /* Phase 2, then phase 3, and so on. */
    Tags tags;
    Triggers triggers;
} TideFoeRow;

extern const StructDesc TIDE_FOE_DESC;
