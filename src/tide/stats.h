/* The one set of stats. All things add to it and nothing multiplies, so order never matters. */
#pragma once

#include "tables/field.h"

/* X(NAME, field, limit, unit, help). A stat's total is kept within plus or minus its limit. */
#define EACH_STAT(X)                                                                               \
    X(MIGHT, might, 1000, "share", "More damage from every weapon.")                               \
    X(AREA, area, 10, "share", "Larger attacks and wider orbits.")                                 \
    X(AMOUNT, amount, 100, NULL, "More bolts, blades, arcs, chains, zones and beams at a time.")   \
    X(DURATION, duration, 10, "share", "Attacks last longer.")                                     \
    X(SHOT_SPEED, shot_speed, 10, "share", "Bolts and blades fly faster.")                         \
    X(HASTE, haste, 10, "share", "Shorter cooldowns, up to rules.max_haste.")                      \
    X(CRITICAL, critical, 1, "chance", "Added to every weapon's chance of a critical hit.")        \
    X(ARMOUR, armour, 1e6, "health", "Taken off each hit, down to rules.least_damage.")            \
    X(HEALTH, health, 1e9, "health", "More health.")                                               \
    X(REGENERATION, regeneration, 1e6, "health a second", "Steady healing.")                       \
    X(SPEED, speed, 10, "share", "Faster walking.")                                                \
    X(MAGNET, magnet, 100, "share", "A longer reach for pickups.")                                 \
    X(LUCK, luck, 100, "share", "Foes drop items more often.")                                     \
    X(GROWTH, growth, 100, "share", "More experience from gems.")                                  \
    X(GREED, greed, 100, "share", "More coins.")                                                   \
    X(CURSE, curse, 10, "share", "Foes come faster and have more health.")                         \
    X(REVIVALS, revivals, 100, NULL, "Times the hero rises again after falling.")                  \
    X(REROLLS, rerolls, 1000, NULL, "Drafts that may be dealt again, beyond rules.rerolls.")       \
    X(SKIPS, skips, 1000, NULL, "Drafts that may be skipped, beyond rules.skips.")                 \
    X(BANISHES, banishes, 1000, NULL, "Offers that may be banished, beyond rules.banishes.")

typedef enum Stat {
#define X(NAME, ...) STAT_##NAME,
    EACH_STAT(X)
#undef X
        STAT_COUNT
} Stat;

typedef struct Stats {
    float of[STAT_COUNT];
} Stats;

/* Its fields stand in the order of Stat. */
extern const Shape STATS_SHAPE;

static inline void stats_add(Stats *total, const Stats *more, int times) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) total->of[stat] += more->of[stat] * (float)times;
}

/* What a stat that is a share multiplies by: 0.2 gives 1.2. Never below zero. */
static inline float stat_factor(const Stats *stats, Stat stat) {
    return stats->of[stat] > -1 ? 1 + stats->of[stat] : 0;
}
