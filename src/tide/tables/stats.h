/* A hero's stats. Every source (hero, charms, shop, buffs and so on) adds to them and none
 * multiplies, so the order of the sources does not matter. */
#pragma once

#include "tables/field.h"

/* X(NAME, field, caption, style, worth, limit, unit, help)
 *
 * `caption` and `style` control how screens show the stat. `worth` is the value that the pilot
 * gives one unit of it in a draft. The stat's total is clamped to plus or minus `limit`. */
#define EACH_STAT(X)                                                                               \
    X(MIGHT, might, "Might", MORE, 20, 1000, "share", "More damage from every weapon.")            \
    X(AREA, area, "Area", MORE, 16, 10, "share", "Larger attacks and wider orbits.")               \
    X(AMOUNT, amount, "Extra attacks", PLAIN, 3.5f, 100, NULL,                                     \
      "More bolts, blades, arcs, chains, zones and beams at a time.")                              \
    X(DURATION, duration, "Duration", MORE, 6, 10, "share", "Attacks last longer.")                \
    X(SHOT_SPEED, shot_speed, "Shot speed", MORE, 4, 10, "share", "Bolts and blades fly faster.")  \
    X(HASTE, haste, "Cooldown", LESS, 34, 10, "share",                                             \
      "Shorter cooldowns, up to rules.max_haste.")                                                 \
    X(CRITICAL, critical, "Critical", PERCENT, 20, 1, "chance",                                    \
      "Added to every weapon's chance of a critical hit.")                                         \
    X(ARMOUR, armour, "Armour", PLAIN, 1.3f, 1e6, "health",                                        \
      "Taken off each hit, down to rules.least_damage.")                                           \
    X(HEALTH, health, "Health", PLAIN, 0.04f, 1e9, "health", "More health.")                       \
    X(REGENERATION, regeneration, "Regeneration", A_SECOND, 4, 1e6, "health a second",             \
      "Steady healing.")                                                                           \
    X(SPEED, speed, "Move speed", MORE, 12, 10, "share", "Faster walking.")                        \
    X(MAGNET, magnet, "Pickup range", PLAIN, 2.5f, 100, "share", "A longer reach for pickups.")    \
    X(LUCK, luck, "Luck", MORE, 3, 100, "share", "Foes drop items more often.")                    \
    X(GROWTH, growth, "Growth", MORE, 14, 100, "share", "More experience from gems.")              \
    X(GREED, greed, "Greed", MORE, 0, 100, "share", "More coins.")                                 \
    X(CURSE, curse, "Curse", MORE, -18, 10, "share", "Foes come faster and have more health.")     \
    X(REVIVALS, revivals, "Revivals", PLAIN, 2.5f, 100, NULL,                                      \
      "Times the hero rises again after falling.")                                                 \
    X(REROLLS, rerolls, "Rerolls", PLAIN, 0, 1000, NULL,                                           \
      "Drafts that may be dealt again, beyond rules.rerolls.")                                     \
    X(SKIPS, skips, "Skips", PLAIN, 0, 1000, NULL,                                                 \
      "Drafts that may be skipped, beyond rules.skips.")                                           \
    X(BANISHES, banishes, "Banishes", PLAIN, 0, 1000, NULL,                                        \
      "Offers that may be banished, beyond rules.banishes.")

typedef enum Stat {
#define X(NAME, ...) STAT_##NAME,
    EACH_STAT(X)
#undef X
        STAT_COUNT
} Stat;

typedef struct Stats {
    float of[STAT_COUNT];
} Stats;

/* Describes Stats. Its fields are in the order of the Stat enum. */
extern const StructDesc STATS_DESC;

static inline void stats_add(Stats *total, const Stats *more, int times) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) total->of[stat] += more->of[stat] * (float)times;
}

/* Converts a fractional stat to a multiplier: 0.2 gives 1.2. The result is never negative. */
static inline float stat_factor(const Stats *stats, Stat stat) {
    return stats->of[stat] > -1 ? 1 + stats->of[stat] : 0;
}

/* Returns `coins` scaled by the greed stat. */
static inline double coins_with_greed(const Stats *stats, double coins) {
    return coins * stat_factor(stats, STAT_GREED);
}
