/* The rows of the statuses and counters tables, which both games have, and their descriptors. */
#pragma once

#include "mechanics/tables/triggers.h"

/* The built-in statuses, in the order of BUILT_IN_STATUSES. */
enum {
    STATUS_BURN = BUILT_IN_ROW(0),
    STATUS_SLOW = BUILT_IN_ROW(1),
    STATUS_FREEZE = BUILT_IN_ROW(2)
};

typedef enum Refresh {
    REFRESH_RESTART,
    REFRESH_STRONGEST,
    REFRESH_LONGEST,
    REFRESH_EXTEND
} Refresh;

typedef struct StatusRow {
    const char *id, *name, *description, *icon;
    uint32_t tint;
    int stacks;
    Refresh refresh;
    Number seconds, damage, speed, damage_taken;
    float interval;
    Spread spread;
    bool stuns, solid;
    Side side;
    Tags tags;
    Bonus stats;
    Triggers triggers;
} StatusRow;

typedef struct CounterRow {
    const char *id, *name;
    uint32_t colour;
    bool party, hidden_at_zero;
    double start, min, max;
} CounterRow;

/* The share of each thing that a foe ignores. */
typedef struct Resistances {
    float knockback, slow, burn, freeze, crush;
    Weights statuses;
} Resistances;

#define RESISTANCE_FIELDS(when_slowed)                                                             \
    {NUMBER(Resistances, knockback, 0, 1, 0), .unit = "share",                                     \
     .help = "Knockback, pushes, currents and swells ignored."},                                   \
        {NUMBER(Resistances, slow, 0, 1, 0), .unit = "share", .help = "Slowing ignored.",          \
         WHEN(when_slowed)},                                                                       \
        {NUMBER(Resistances, burn, 0, 1, 0), .unit = "share", .help = "Burning ignored."},         \
        {NUMBER(Resistances, freeze, 0, 1, 0), .unit = "share", .help = "Freezing time ignored."}, \
        {NUMBER(Resistances, crush, 0, 1, 0), .unit = "share", .help = "Crushing ignored."}, {     \
        FIELD(Resistances, statuses, WEIGHTS),                                                     \
            .table = "statuses", RANGE(0, 1),                                                      \
            .help = "Other statuses, each with the share of its time that is ignored."             \
    }

static inline float resistance_to_status(const Resistances *resists, int status) {
    if (status == STATUS_BURN) return resists->burn;
    if (status == STATUS_SLOW) return resists->slow;
    return status == STATUS_FREEZE ? resists->freeze : weights_value(resists->statuses, status);
}

extern const char *const REFRESHES[];
extern const StructDesc COUNTER_DESC;

#define STATUSES_TABLE(Game, status_desc)                                                          \
    FIELD(Game, statuses, TABLE), .desc = &(status_desc),                                          \
                                  .help = "Conditions that effects put on foes and players. The "  \
                                          "ids burn, slow and freeze are built in."
#define COUNTERS_TABLE(Game)                                                                       \
    FIELD(Game, counters, TABLE), .desc = &COUNTER_DESC,                                           \
                                  .help = "Counters that the party shares, that have limits, or "  \
                                          "that players see. Others need no row."

#define STATUS_FIELDS(bonus_desc, trigger_desc)                                                    \
    {SHOWN(StatusRow, name, TEXT), .help = "The name that players see."},                          \
        {SHOWN(StatusRow, description, TEXT), .help = "One line about it."},                       \
        {ASSET(StatusRow, icon, "sprites"),                                                        \
         .help = "The sprite that is shown while a player has it."},                               \
        {SHOWN(StatusRow, tint, COLOUR), .default_value = 0xFFFFFF,                                \
         .help = "The colour that it gives its bearer; white for none."},                          \
        {INTEGER(StatusRow, stacks, 1, 1e6, 1),                                                    \
         .help = "The most stacks that one body can have."},                                       \
        {FORMULA(StatusRow, seconds, 0, 86400, 3), .knows = STATUS_KNOWS, .unit = "seconds",       \
         .help = "How long it lasts; 0 for no end."},                                              \
        {FIELD(StatusRow, refresh, CHOICE), .choices = REFRESHES,                                  \
         .help = "What giving it again does to its time. \"strongest\" restarts it, but ignores "  \
                 "a weaker dose."},                                                                \
        {FORMULA(StatusRow, damage, -1e9, 1e9, 0), .knows = STATUS_KNOWS,                          \
         .unit = "health a second", .help = "Damage for each stack. A negative number heals."},    \
        {FORMULA(StatusRow, speed, -1, 100, 0), .knows = STATUS_KNOWS, .unit = "share",            \
         .increment = true, .help = "Speed gained for each stack; -1 stops."},                     \
        {FORMULA(StatusRow, damage_taken, -1, 1000, 0), .knows = STATUS_KNOWS, .unit = "share",    \
         .increment = true,                                                                        \
         .help = "More damage taken for each stack; -1 makes its bearer invulnerable."},           \
        {NUMBER(StatusRow, interval, 0.05, 60, 0.5), .unit = "seconds",                            \
         .help = "How often it deals damage and works out its formulas, and how often "            \
                 "an ally strikes."},                                                              \
        {FIELD(StatusRow, stuns, FLAG),                                                            \
         .help = "Whether its bearer can neither move nor attack. A stunned foe's timers wait."},  \
        {FIELD(StatusRow, side, CHOICE), .choices = SIDES,                                         \
         .help = "With \"party\", a foe attacks other foes, and neither hurts players nor is hit " \
                 "by them."},                                                                      \
        {FIELD(StatusRow, solid, FLAG),                                                            \
         .help = "Whether a foe becomes a harmless block that nothing walks through."},            \
        {FIELD(StatusRow, spread, GROUP), .desc = &SPREAD_DESC, .knows = STATUS_KNOWS,             \
         .help = "How it passes from foe to foe."},                                                \
        {TAGS(StatusRow)},                                                                         \
        {STATS(StatusRow, bonus_desc, STATUS_KNOWS),                                               \
         .help = "What each stack adds to a player's stats."},                                     \
    {                                                                                              \
        TRIGGERS(StatusRow, trigger_desc, STATUS_KNOWS, ALL_EVENTS)                                \
    }
