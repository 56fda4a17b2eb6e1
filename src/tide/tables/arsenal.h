/* Row types for a player's build: heroes, weapons, the other items, evolutions and families. The
 * help text in arsenal.c documents each field. */
#pragma once

#include "tide/tables/power.h"
#include "tide/tables/stats.h"

enum { MAX_SLOTS = 12, MAX_ITEM_LEVEL = 99 };

typedef struct HeroRow {
    const char *id, *name, *description, *trait, *sprite;
    const char *ability_name, *ability_description, *ability_icon;
    double health;
    float speed, radius, sprite_size;
    int weapon;
    Weights extra_weapons, charms, relics;
    Tags tags;
    Bonus stats;
    Triggers triggers;
    int order;
} HeroRow;

/* An ability without an icon of its own is shown as a spark. */
static inline const char *hero_ability_icon(const HeroRow *hero) {
    return *hero->ability_icon ? hero->ability_icon : "mark-ability";
}

typedef enum Aim { AIM_NEAREST, AIM_FACING, AIM_RANDOM, AIM_STRONGEST, AIM_DENSEST } Aim;

/* Attack shapes: X(NAME, name in the tables, plural shown on draft cards) */
#define EACH_SHAPE(X)                                                                              \
    X(BOLT, bolt, "Bolts")                                                                         \
    X(AURA, aura, "Auras")                                                                         \
    X(ARC, arc, "Arcs")                                                                            \
    X(ORBIT, orbit, "Blades")                                                                      \
    X(CHAIN, chain, "Chains")                                                                      \
    X(ZONE, zone, "Zones")                                                                         \
    X(BEAM, beam, "Beams")

typedef enum AttackShape {
#define X(NAME, ...) SHAPE_##NAME,
    EACH_SHAPE(X)
#undef X
} AttackShape;

/* How a bolt flies. X(NAME, the name in the tables) */
#define EACH_MOTION(X)                                                                             \
    X(STRAIGHT, straight)                                                                          \
    X(HOMING, homing)                                                                              \
    X(BOOMERANG, boomerang)                                                                        \
    X(BOUNCE, bounce)                                                                              \
    X(LOBBED, lobbed)                                                                              \
    X(PET, pet)

typedef enum Motion {
#define X(NAME, ...) MOTION_##NAME,
    EACH_MOTION(X)
#undef X
} Motion;

typedef struct WeaponRow {
    const char *id, *name, *description, *icon, *sprite, *sound;
    uint32_t colour;
    float sprite_scale, weight;
    bool spins, control, follows;
    Aim aim;
    AttackShape shape;
    Motion motion;
    Rebound walls, edge;
    Number max_alive;
    int burst;
    Power power;
    const Formula *formulas[POWER_COUNT]; /* Where there is one, it replaces the plain number. */
    Tags tags;
    ROWS(Power) levels; /* What level 2 adds, then level 3, and so on. */
    Triggers triggers;
} WeaponRow;

/* An item that is not a weapon: a charm, a relic, a perk or a pairing. */
typedef struct CharmRow {
    const char *id, *name, *description, *icon;
    float weight;
    int max_level;
    Number condition; /* Only relics and perks have one. */
    Weights needs;    /* Only a pairing has this. Its rows are families. */
    Tags tags;
    Bonus stats;
    Triggers triggers;
} CharmRow;

typedef struct EvolutionRow {
    const char *id;
    int weapon, charm, into;
    Weights extra_weapons, charms;
    Number condition;
} EvolutionRow;

/* How a foe is shown dying. */
typedef enum DeathKind {
    DEATH_PLAIN,
    DEATH_BURNT,
    DEATH_SHATTERED,
    DEATH_CRUSHED,
    DEATH_KINDS
} DeathKind;

/* A family's members are the rows that have its id as a tag. */
typedef struct FamilyRow {
    const char *id, *name, *description, *icon;
    uint32_t colour;
    DeathKind death;
    int order;
} FamilyRow;

extern const StructDesc HERO_DESC, WEAPON_DESC, CHARM_DESC, RELIC_DESC, PERK_DESC, PAIRING_DESC,
    EVOLUTION_DESC, FAMILY_DESC;

static inline SymbolKey family_tag(const FamilyRow *family) {
    return symbol_key(family->id);
}

static inline int weapon_top_level(const WeaponRow *weapon) {
    return 1 + weapon->levels.count;
}

static inline bool weapon_is_lobbed(const WeaponRow *weapon) {
    return weapon->shape == SHAPE_BOLT && weapon->motion == MOTION_LOBBED;
}
