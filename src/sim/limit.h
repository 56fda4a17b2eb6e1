/* The caps and budgets that keep a tick bounded whatever the tables ask for. The rules note each
 * one that a run reaches, and whoever drives the run tells the player. The notes are not part of
 * the state or its hash. docs/limits.md describes each limit. */
#pragma once

#include <stdbool.h>

#include "base/short_string.h"
#include "sim/clock.h"

/* X(NAME, id, warning). A limit that ordinary play reaches has no warning, and is only listed. */
#define EACH_LIMIT(X)                                                                              \
    X(SEARCH_BUDGET, search_budget,                                                                \
      "attacks searched too many foes in one step, so the rest of them found none")                \
    X(FOE_SPEED, foe_speed, "a foe is held to 10,000 units a second")                              \
    X(JOURNAL, journal, "the timeline is full at 2,048 notable events, and leaves later ones out") \
    X(REPLAY_TABLES, replay_tables,                                                                \
      "the tables are too large for a replay, so this run's cannot be opened")                     \
    X(MAX_ATTACKS, max_attacks,                                                                    \
      "rules.max_attacks attacks are in flight, so further ones are not fired")                    \
    X(MAX_ITEMS, max_items, NULL)                                                                  \
    X(BURSTS, bursts, "over 256 weapons were set off in one step, and the rest were not fired")    \
    X(TRIGGERS, triggers, "under rules version 1, only the first 32 triggers of a hand run")       \
    X(TRIGGER_BUDGET, trigger_budget,                                                              \
      "too many triggers went off in one step, so the rest wait for a later one")                  \
    X(TRIGGER_WORK, trigger_work,                                                                  \
      "triggers asked for far more than a step can do, so some effects were lost")                 \
    X(RULE_MEMORY, rule_memory,                                                                    \
      "there is no room for more statuses, buffs, counters, cooldowns or timers")                  \
    X(SHAPES, shapes, "too many walls and zones are near the party, and the rest are left out")    \
    X(WALL_BUDGET, wall_budget,                                                                    \
      "too many bodies met too many walls in one step, so the rest stood still")                   \
    X(SWARMS, swarms, "64 surges and bodies are out, so further ones are not made")                \
    X(SPAWN_ROOM, spawn_room, "rules.max_alive foes are alive, so an effect could not spawn more") \
    X(FORMULA_RANGE, formula_range,                                                                \
      "a formula gave more than its field allows, and is held to that")                            \
    X(SLOTS, slots,                                                                                \
      "a hand holds at most 12 each of weapons, charms, relics, perks, pairings and blessings")    \
    X(STAT_RANGE, stat_range, "a player's stat is held within its range")                          \
    X(WEAPON_RANGE, weapon_range,                                                                  \
      "a weapon's number, with its levels and stats, is held within its range")                    \
    X(HIT_COOLDOWNS, hit_cooldowns,                                                                \
      "too many hits wait out their interval, so some attacks hit again early")                    \
    X(FOE_RADIUS, foe_radius, "a foe's radius is held between 1 and 500 units")                    \
    X(FOE_AI, foe_ai, "too many foes came and went in one step, so some only chase")               \
    X(WALLS, walls, "over 96 obstacles are near the party, and foes walk through the rest")        \
    X(LAP_GROWTH, lap_growth, "further laps make foes no stronger")                                \
    X(TELEGRAPHS, telegraphs, "over 512 attacks are winding up, and the rest show no warning")     \
    X(BOSS_BARS, boss_bars, "only the newest 4 bosses have a health bar")                          \
    X(MAX_SHOTS, max_shots, "rules.max_shots shots are in flight, so further ones are not fired")  \
    X(MAX_SEGMENTS, max_segments,                                                                  \
      "rules.max_segments tail segments exist, so new tails are shorter")                          \
    X(MAX_GEOMS, max_geoms, "rules.max_geoms geoms are afloat, so further ones are not dropped")   \
    X(MAX_PICKUPS, max_pickups,                                                                    \
      "rules.max_pickups pickups are afloat, so further ones are not dropped")                     \
    X(HOLES, holes, "over 64 black holes are awake, and the rest do not pull")                     \
    X(SCORE, score, "the score stops at 10^18")

typedef enum Limit {
#define X(NAME, ...) LIMIT_##NAME,
    EACH_LIMIT(X)
#undef X
        LIMIT_COUNT
} Limit;

/* A zeroed LimitLog has no limit reached. */
typedef struct LimitLog {
    bool reached[LIMIT_COUNT];
    /* The reached limits in the order in which limit_log_update found them. */
    struct LimitEntry {
        Limit limit;
        GameTime time;
    } entries[LIMIT_COUNT];
    int count;
} LimitLog;

/* Notes the limit if `reached` is true, and returns `reached`. */
static inline bool limit_note(LimitLog *log, Limit limit, bool reached) {
    if (reached) log->reached[limit] = true;
    return reached;
}

/* In units a second. Tables can raise a foe's speed without bound, and this is the most that a
 * motion step can handle. */
enum { MAX_FOE_SPEED = 10000 };

static inline float limit_speed(LimitLog *log, float speed) {
    return limit_note(log, LIMIT_FOE_SPEED, speed > MAX_FOE_SPEED) ? MAX_FOE_SPEED : speed;
}

/* Adds an entry, with this time, for each limit that has been reached and has none yet. */
void limit_log_update(LimitLog *log, GameTime now);

const char *limit_id(Limit limit);
/* One line for the player, as in: limit "slots" reached at 1:30: a hand holds... It is empty for a
 * limit that has no warning. */
ShortString limit_warning(struct LimitEntry entry);
