/* The rows of triggers and their effects. trigger_fields.h documents each field, and docs/rules.md
 * explains how they work together. */
#pragma once

#include "mechanics/tables/bonus.h"
#include "mechanics/tables/crowd.h"
#include "mechanics/tables/shapes.h"

enum { MAX_TRIGGERS = 64, MAX_EFFECTS = 32, MAX_REPEATS = 360 };
/* Stands for no weapon slot. */
enum { NO_SLOT = -1 };

/* X(NAME, name in the tables, what a formula then knows of) */
#define EACH_TRIGGER_EVENT(X)                                                                      \
    X(HIT, hit, KNOWS_FOE | KNOWS_ATTACK)                                                          \
    X(KILL, kill, KNOWS_FOE | KNOWS_ATTACK)                                                        \
    X(EXPIRY, expiry, KNOWS_ATTACK)                                                                \
    X(HURT, hurt, KNOWS_FOE | KNOWS_ATTACK)                                                        \
    X(LEVEL_UP, level_up, 0)                                                                       \
    X(STILL, still, 0)                                                                             \
    X(START, start, 0)                                                                             \
    X(TIMER, timer, 0)                                                                             \
    X(FIRE, fire, KNOWS_ATTACK)                                                                    \
    X(CRITICAL, critical, KNOWS_FOE | KNOWS_ATTACK)                                                \
    X(BEFORE_HURT, before_hurt, KNOWS_FOE | KNOWS_ATTACK)                                          \
    X(PICKUP, pickup, 0)                                                                           \
    X(ABILITY, ability, 0)                                                                         \
    X(DASH, dash, 0)                                                                               \
    X(BOMB, bomb, 0)                                                                               \
    X(SPAWN, spawn, KNOWS_FOE)                                                                     \
    X(DEATH, death, KNOWS_FOE)                                                                     \
    X(WALL, wall, 0)                                                                               \
    X(ENTER, enter, 0)                                                                             \
    X(HEAL, heal, 0)                                                                               \
    X(STATUS, status, KNOWS_FOE)                                                                   \
    X(BEFORE_HIT, before_hit, KNOWS_FOE | KNOWS_ATTACK)                                            \
    X(LAUNCH, launch, KNOWS_ATTACK)                                                                \
    X(RELEASE, release, 0)                                                                         \
    X(GAIN, gain, 0)

typedef enum TriggerEvent {
#define X(NAME, ...) ON_##NAME,
    EACH_TRIGGER_EVENT(X)
#undef X
} TriggerEvent;

#define EVENT_BIT(on) (1u << (on))

/* The events that each kind of row can hear. */
enum {
    /* A weapon hears these only from its own attacks. */
    ATTACK_EVENTS = EVENT_BIT(ON_HIT) | EVENT_BIT(ON_KILL) | EVENT_BIT(ON_EXPIRY) |
                    EVENT_BIT(ON_FIRE) | EVENT_BIT(ON_CRITICAL) | EVENT_BIT(ON_STATUS) |
                    EVENT_BIT(ON_LAUNCH) | EVENT_BIT(ON_TIMER) | EVENT_BIT(ON_WALL) |
                    EVENT_BIT(ON_BEFORE_HIT),
    FOE_EVENTS = EVENT_BIT(ON_START) | EVENT_BIT(ON_SPAWN) | EVENT_BIT(ON_TIMER) |
                 EVENT_BIT(ON_HIT) | EVENT_BIT(ON_BEFORE_HURT) | EVENT_BIT(ON_HURT) |
                 EVENT_BIT(ON_DEATH) | EVENT_BIT(ON_DASH) | EVENT_BIT(ON_WALL) |
                 EVENT_BIT(ON_ENTER) | EVENT_BIT(ON_HEAL) | EVENT_BIT(ON_BEFORE_HIT),
    /* These come before some damage, which block and boost effects may then change. */
    BEFORE_DAMAGE_EVENTS = EVENT_BIT(ON_BEFORE_HIT) | EVENT_BIT(ON_BEFORE_HURT),
    ALL_EVENTS = EVENT_BIT(ON_GAIN + 1) - 1,
};

/* clang-format off */
#define EACH_EFFECT(X) \
    X(DAMAGE, damage) X(HEAL, heal) X(BLOCK, block) X(FIRE, fire) X(SPAWN, spawn) X(PUSH, push) \
    X(TELEPORT, teleport) X(DASH, dash) X(STATUS, status) X(BUFF, buff) X(COUNTER, counter) \
    X(DROP, drop) X(GRANT, grant) X(FIELD, field) X(WALL, wall) X(SCORE, score) \
    X(CHANGE, change) X(TRANSFORM, transform) X(REMOVE, remove) X(ANNOUNCE, announce) \
    X(WIN, win) X(LOSE, lose) X(BOOST, boost) X(RECHARGE, recharge) X(SURGE, surge) X(BODY, body)
/* clang-format on */

typedef enum EffectKind {
#define X(NAME, name) DO_##NAME,
    EACH_EFFECT(X)
#undef X
} EffectKind;

/* TO_SHIP and FROM_SHIP are Prism Storm's words for TO_HERO and FROM_HERO. */
typedef enum EffectTarget {
    TO_SELF,
    TO_OTHER,
    TO_HERO,
    TO_SHIP,
    TO_PARTY,
    TO_FOE,
    TO_FOES,
    TO_ATTACK,
    TO_ATTACKS,
    TO_OWNER,
    TO_WORLD
} EffectTarget;
typedef enum EffectOrigin {
    FROM_EVENT,
    FROM_SELF,
    FROM_HERO,
    FROM_SHIP,
    FROM_FOE,
    FROM_TARGET,
    FROM_WORLD
} EffectOrigin;
typedef enum Side { SIDE_OWN, SIDE_PARTY, SIDE_FOES } Side;
/* What a change effect sets in an attack. */
typedef enum Property {
    SET_DAMAGE,
    SET_RADIUS,
    SET_SPEED,
    SET_FACING,
    SET_SECONDS,
    SET_PIERCE,
    SET_SIDE
} Property;
/* Who has a trigger's cooldown and its count of times. */
typedef enum Per { PER_SELF, PER_HERO, PER_FOE, PER_PARTY } Per;
typedef enum EffectMoment {
    EFFECT_MOMENT_NONE,
    EFFECT_MOMENT_HUGE_BLOW,
    EFFECT_MOMENT_REVIVAL
} EffectMoment;

typedef struct Effect {
    const char *id;
    EffectKind effect;
    EffectTarget to;
    EffectOrigin from;
    Number radius, condition, limit, by, repeat;
    Number amount, seconds, strength, level;
    Number angle, distance, x, y;
    Side side;
    Property set;
    int weapon, foe, pickup, status, charm, relic, resource;
    Symbol counter, of;
    bool replace, copy;
    const char *text, *sound;
    EffectMoment moment;
    uint32_t colour;
    Bonus stats;
    Shape shape;
    Ribbon ribbon;
} Effect;

typedef struct Trigger {
    const char *id;
    TriggerEvent on;
    Number condition, chance, cooldown, every, at, delay;
    float after;
    int times;
    Per per;
    ROWS(Effect) effects;
    /* The shorthand for three effects, which come before the others. */
    int fire;
    Number heal, seconds;
    Bonus lend;
} Trigger;
typedef ROWS(Trigger) Triggers;

/* The names of the choices, each list ending with NULL. */
extern const char *const TRIGGER_EVENTS[], *const EFFECT_KINDS[], *const BUILT_IN_STATUSES[];
extern const char *const TARGETS[], *const ORIGINS[], *const SIDES[];
extern const char *const PROPERTIES[], *const PERS[], *const EFFECT_MOMENTS[];
extern const unsigned EVENT_KNOWLEDGE[];

/* The defaults that depend on other fields; see Field.default_of. */
double effect_default_target(const void *effect);
double effect_default_radius(const void *effect);
double effect_default_amount(const void *effect);
double trigger_default_cooldown(const void *trigger);

/* Whether the number is a formula, or anything but 0 and UNSET. */
static inline bool number_is_set(Number number) {
    return number.formula || (number.value != 0 && number.value != UNSET);
}

/* The same, except that 0 counts. It is for a number whose default is UNSET. */
static inline bool number_is_given(Number number) {
    return number.formula || number.value != UNSET;
}

static inline bool effect_makes_swarm(EffectKind kind) {
    return kind == DO_SURGE || kind == DO_BODY;
}

/* Whether a plain amount counts once for each level of a charm or a relic. */
static inline bool effect_counts_each_level(EffectKind kind) {
    return kind == DO_DAMAGE || kind == DO_HEAL || kind == DO_BOOST;
}

static inline bool trigger_has_shorthand(const Trigger *trigger) {
    return trigger->fire != NO_ROW || number_is_set(trigger->heal) ||
           number_is_set(trigger->seconds);
}

/* The `if` field. */
#define CONDITION(Row)                                                                             \
    .name = "if", .type = FIELD_FLOAT, .offset = offsetof(Row, condition), RANGE(-1e18, 1e18),     \
    .default_value = 1, .formula_offset = offsetof(Row, condition) + offsetof(Number, formula)
#define STATUS_REFERENCE(Row, member)                                                              \
    REFERENCE(Row, member, "statuses"), .choices = BUILT_IN_STATUSES

/* The rulebook finds the rows that take part in a run by these three fields. `knowledge` is what
 * the row's formulas may name, and `heard` is the events that can reach it. */
#define TAGS(Row)                                                                                  \
    FIELD(Row, tags, TAGS), .help = "Words that formulas and stats know it by, such as \"fire\"."
#define STATS(Row, bonus_desc, knowledge)                                                          \
    FIELD(Row, stats, GROUP), .desc = &(bonus_desc), .knows = (knowledge)
#define TRIGGERS(Row, trigger_desc, knowledge, heard)                                              \
    FIELD(Row, triggers, LEVELS), .named = true, .desc = &(trigger_desc), RANGE(1, MAX_TRIGGERS),  \
                                  .knows = (knowledge) | KNOWS_EVENT | KNOWS_AGE,                  \
                                  .events = (heard),                                               \
                                  .help = "What it does when something happens, keyed by name."

/* What formulas know in each kind of row. */
enum {
    ITEM_KNOWS = KIND_PLAYER | KNOWS_LEVEL,
    WEAPON_KNOWS = KIND_BODY | KNOWS_ATTACK | KNOWS_LEVEL,
    FOE_KNOWS = KIND_FOE | KNOWS_FOE,
    STATUS_KNOWS = KIND_PLAYER | KIND_FOE | KNOWS_FOE | KNOWS_LEVEL | KNOWS_AGE,
    WORLD_KNOWS = KIND_WORLD,
};
