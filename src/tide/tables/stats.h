/* A hero's stats, to which the hero, its items, the shop, buffs and so on all add. */
#pragma once

#include "mechanics/tables/statuses.h"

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
      "Offers that may be banished, beyond rules.banishes.")                                       \
    X(WEAPON_SLOTS, weapon_slots, "Weapon slots", PLAIN, 0, 12, NULL,                              \
      "Weapons that a draft can fill the hand to, beyond rules.weapon_slots.")                     \
    X(CHARM_SLOTS, charm_slots, "Charm slots", PLAIN, 0, 12, NULL,                                 \
      "Charms that a draft can fill the hand to, beyond rules.charm_slots.")                       \
    X(RANGE, range, "Range", MORE, 5, 10, "share",                                                 \
      "Weapons look further for a target, and beams are longer.")                                  \
    X(SLIDE, slide, "Sliding", PLAIN, -4, 10, "seconds",                                           \
      "The hero takes about this long to change speed, as on ice.")

typedef enum Stat {
#define X(NAME, ...) STAT_##NAME,
    EACH_STAT(X)
#undef X
        STAT_COUNT
} Stat;

_Static_assert((int)STAT_COUNT <= (int)MAX_STATS, "Stats must have room for every stat.");

/* STATS_DESC describes a Bonus, and its fields are in the order of the Stat enum. The others
 * describe a Trigger and a StatusRow. */
extern const StructDesc STATS_DESC, TIDE_TRIGGER_DESC, TIDE_STATUS_DESC;

/* Returns `coins` scaled by the greed stat. */
static inline double coins_with_greed(const Stats *stats, double coins) {
    return coins * stat_factor(stats, STAT_GREED);
}
