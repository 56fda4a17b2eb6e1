/* Prism Storm's own part of the rule language: a ship's stats, a gun's numbers, its words, and what
 * an effect can grant. */
#pragma once

#include "mechanics/tables/statuses.h"
#include "mechanics/tables/words.h"

/* X(NAME, field, limit, unit, help) */
#define EACH_SHIP_STAT(X)                                                                          \
    X(MIGHT, might, 1000, "share", "More damage from every shot.")                                 \
    X(AREA, area, 10, "share", "Larger shots.")                                                    \
    X(SHOT_SPEED, shot_speed, 10, "share", "Faster shots.")                                        \
    X(HASTE, haste, 0.95, "share", "A shorter time between volleys.")                              \
    X(PIERCE, pierce, 1e6, NULL, "Further foes that each shot passes through.")                    \
    X(HEALTH, health, 1e9, "health", "Health beyond the 1 that every ship has.")                   \
    X(SPEED, speed, 10, "share", "Faster flying.")                                                 \
    X(MAGNET, magnet, 100, "share", "A longer reach for geoms and pickups.")

typedef enum ShipStat {
#define X(NAME, ...) SHIP_##NAME,
    EACH_SHIP_STAT(X)
#undef X
} ShipStat;

/* X(NAME, field, min, max, default, unit, help, condition)
 *
 * `min` and `max` limit both the value in the table and the total after stats apply. The condition
 * is that of WHEN, and may name the facts in facts.h. */
#define EACH_GUN_NUMBER(X)                                                                         \
    X(COOLDOWN, cooldown, 0.01, 60, 0.1, "seconds", "Time between volleys.", SHIP_HOLDS)           \
    X(SPEED, speed, 0, 10000, 1150, "units a second", "The speed of a shot.", NULL)                \
    X(SIZE, size, 0.5, 1000, 4, "units", "A shot's radius.", NULL)                                 \
    X(DAMAGE, damage, 0, 1e9, 1, "health", "Damage of one hit.", NULL)                             \
    X(PIERCE, pierce, 0, 1e6, 0, NULL, "Further foes that a shot hits.", NULL)                     \
    X(INTERVAL, interval, 0.01, 10, 0.5, "seconds",                                                \
      "Time before a piercing shot can hit the same foe again.", SHOTS_PIERCE)                     \
    X(DURATION, duration, 0, 86400, 0, "seconds",                                                  \
      "How long a shot lasts; 0 for long enough to cross the arena twice.", NULL)                  \
    X(ANGLE, angle, -1e9, 1e9, 0, "degrees",                                                       \
      "How far each shot is turned from its aim, anticlockwise.", NULL)                            \
    X(RANGE, range, 0, 10000, 400, "units",                                                        \
      "How far it looks for a target, or the radius of an orbit.",                                 \
      "motion is not straight, or aim is nearest")                                                 \
    X(TURN, turn, 0, 3600, 360, "degrees a second", "How fast a homing shot turns.",               \
      "motion is homing")                                                                          \
    X(MAX_ALIVE, max_alive, 0, 20000, 0, NULL,                                                     \
      "The most of its shots that one owner has in flight; 0 for no limit.", NULL)

typedef enum GunNumber {
#define X(NAME, ...) GUN_##NAME,
    EACH_GUN_NUMBER(X)
#undef X
        GUN_NUMBERS
} GunNumber;

typedef enum StormWord {
    WORD_LIVES = FIRST_GAME_WORD,
    WORD_BOMBS,
    WORD_MULTIPLIER,
    WORD_SCORE,
    WORD_WAVE,
    WORD_FOES_SLAIN,
    WORD_COURSE,
    WORD_FIRING,
    WORD_DEATHS
} StormWord;

/* X(NAME, name in the tables) */
#define EACH_STORM_RESOURCE(X)                                                                     \
    X(NOTHING, nothing)                                                                            \
    X(LIVES, lives) X(BOMBS, bombs) X(MULTIPLIER, multiplier) X(GUN_LEVELS, gun_levels)

typedef enum StormResource {
#define X(NAME, name) RESOURCE_##NAME,
    EACH_STORM_RESOURCE(X)
#undef X
} StormResource;

/* These describe a Bonus, a Trigger and a StatusRow. */
extern const StructDesc SHIP_STATS_DESC, STORM_TRIGGER_DESC, STORM_STATUS_DESC;
extern const Vocabulary STORM_VOCABULARY;
