/* What the rule language and a game say to each other. The game tells it what has happened with an
 * Occasion (see triggers.h). It asks the game about bodies, and hands it EffectActions, through a
 * Host. */
#pragma once

#include "mechanics/tables/statuses.h"
#include "sim/clock.h"
#include "sim/store.h"

/* A player, a foe, an attack in flight or the world. It stays safe to use after its foe or attack
 * has gone. A zeroed Body is nobody. */
typedef struct Body {
    Kind kind;
    Id id; /* For a player, `slot` is its number. */
} Body;

static inline Body player_body(int player) {
    return player == NO_PLAYER ? (Body){0} : (Body){KIND_PLAYER, {player, 0}};
}

static inline Body world_body(void) {
    return (Body){KIND_WORLD, {0, 0}};
}

static inline bool bodies_are_same(Body a, Body b) {
    return a.kind == b.kind && a.id.slot == b.id.slot && a.id.generation == b.id.generation;
}

/* The player and weapon slot credited with something. `player` is NO_PLAYER on the foes' side. */
typedef struct Owner {
    int player, slot;
} Owner;

/* The source of some damage. It decides who is credited and which triggers run. */
typedef struct Cause {
    Owner owner;
    int weapon, level; /* `weapon` is NO_ROW if the damage did not come from a weapon. */
    /* The tick of the firing or the trigger that set it going, or 0 if it has no one beginning. It
     * tells one blow, or one chain, from another. */
    uint32_t began;
} Cause;

static inline Cause player_cause(int player) {
    return (Cause){{player, NO_SLOT}, NO_ROW, 0, 0};
}

/* Returns `began`, or for a cause that has none, the value that stands for this tick. */
static inline uint32_t cause_beginning(Cause cause, const Clock *clock) {
    return cause.began ? cause.began : (uint32_t)clock->ticks + 1;
}

/* Where an attack came from. One that strikes at once, such as an aura, has this but no body. */
typedef struct Firing {
    Body owner;        /* The player, foe, attack or world that fired it. */
    int number, index; /* As attack.number and attack.index. */
    int hits;          /* As attack.hits, for an attack with no body. */
} Firing;

/* What is asked about a body most often, and is cheap to tell. Whatever does not apply to its kind
 * is 0, here and in BodyDetails. */
typedef struct BodyInfo {
    bool alive; /* It can act, and effects can reach it. */
    bool boss, elite;
    bool is_scenery; /* A prop, which searches pass over. */
    int entry;       /* Its row in the rulebook. */
    Vec2 place;
    float radius;
    Cause cause; /* Whose side it is on, and its level. */
    double health, max_health;
} BodyInfo;

/* The rest of what formulas can ask about a body. */
typedef struct BodyDetails {
    bool moving;
    Vec2 facing;
    Vec2 course; /* The way that it moves, if that can differ from its facing. */
    float speed;
    double base_health, damage;
    Firing firing;
    int hits, pierce;
    GameTime born, ends;
} BodyDetails;

/* The kind of some damage. DAMAGE_LABELS (tables/words.h) has the names that formulas use. */
typedef enum DamageLabel {
    BY_NOTHING,
    BY_TOUCH,
    BY_ATTACK,
    BY_EFFECT,
    BY_BOMB,
    BY_GATE,
    BY_GEOM,
    BY_CRUSH,
    BY_SPREAD,
    BY_CONDUCTION
} DamageLabel;

/* One occurrence of an event that triggers may hear. */
typedef struct Occasion {
    TriggerEvent on;
    /* Whom it happened to or who did it, which decides who hears it; see triggers_raise. */
    Kind subject;
    Body player, foe, attack;
    Cause cause;
    Firing firing;
    Vec2 place, direction;
    double amount, excess;
    bool critical;
    /* What event.is() knows it by: a row, a kind of damage, and a shape, as in Placed.source. */
    int entry;
    DamageLabel label;
    int shape;
} Occasion;

/* An effect on one target, with its numbers worked out. */
typedef struct EffectAction {
    EffectKind kind;
    const Effect *effect; /* NULL for the damage and healing of a status, a zone or an ally. */
    Body self, target;
    int player;        /* The player whom "hero" means. */
    int entry, shape;  /* What is behind it, as in Occasion. */
    DamageLabel label; /* Only for damage that the crowd itself deals. */
    Cause cause;
    int level;
    int row; /* The weapon that is fired or granted, or the foe that is made. It may be NO_ROW. */
    Vec2 place, heading;
    double amount;
    float seconds, strength;
} EffectAction;

/* `run` is the game's own state, and `index` is a player's number or an index into a store. */
typedef struct Host {
    BodyInfo (*describe)(const void *run, Kind kind, int index);
    BodyDetails (*detail)(const void *run, Kind kind, int index);
    /* Returns the value of one of the game's own words. */
    double (*read)(const void *run, int word, int player);
    const Stats *(*stats)(const void *run, int player);
    /* Carries out damage, heal, fire, score, change and recharge at once, and so perhaps in the
     * middle of the game's own loops. It is told of a new buff, so that it can show one. It gets
     * spawn, teleport, drop, grant, transform and remove only from effects_settle. `index` is the
     * target's, or NOBODY if that has gone. */
    void (*apply)(void *run, const EffectAction *action, int index);
    /* Moves a body that is thrown, or carried by a current. */
    void (*shift)(void *run, Kind kind, int index, Vec2 offset);
    /* Called when a player's stats or a body's statuses may have changed. */
    void (*refresh)(void *run, Kind kind, int index);
    const Resistances *(*resistances)(const void *run, int foe);
    /* Spawns one foe of a surge or a body, at once. Returns its index, or NOBODY if there is
     * no room. */
    int (*spawn)(void *run, const EffectAction *action);
    float (*radius_of_row)(const void *run, int foe_row);
    /* Takes health from a living foe whatever its statuses, with no trigger and no credit. */
    void (*drain)(void *run, int foe, double amount);
} Host;
