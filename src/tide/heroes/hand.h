/* A hand is the weapons and other items that a hero holds, and the stats that they add up to.
 * Nothing here touches the run. */
#pragma once

#include "tide/tables/tables.h"

typedef struct Held {
    int row, level;
    int origin; /* The row first taken into this slot, which differs once a weapon has evolved. */
} Held;

/* Slots fill in the order in which the items were taken. */
typedef struct Slots {
    Held held[MAX_SLOTS];
    int count;
} Slots;

typedef struct Hand {
    int hero; /* Row in the heroes table. */
    Slots weapons, charms, relics, perks;
    Slots pairings;  /* These follow from the rest; see families.h. */
    Slots blessings; /* The shrines taken whose stats have a formula or a tag, and how often. */
    Stats bonuses;   /* The plain stats of the shop, the stage, the danger and shrines. */
    Stats buffs;     /* Temporary stats from triggers. */
    Stats changing;  /* What formulas and statuses add just now. */
} Hand;

Hand hand_starting(const TideTables *tables, int hero);

int slots_find(const Slots *slots, int row);
/* Returns the level at which the row is held, or 0 if it is not held. */
int slots_level(const Slots *slots, int row);
/* Sets the level of a held row, or adds the row at that level if a slot is free. */
void slots_put(Slots *slots, int row, int level);

/* Removes the row if it is held. The later slots move up. */
void slots_remove(Slots *slots, int row);
/* Returns how many weapons, or charms, a draft can fill a hand to. */
int hand_slot_count(const TideTables *tables, const Stats *stats, bool weapons);

/* Returns the sum of everything that adds to the hero's stats, each clamped to its range. */
Stats hand_stats(const TideTables *tables, const Hand *hand);
double hand_max_health(const TideTables *tables, const Hand *hand, const Stats *stats);
/* hand_stats without the clamping, so that the simulation can report a stat that is out of range.
 */
Stats hand_stats_unclamped(const TideTables *tables, const Hand *hand);
/* Holds haste to rules.max_haste and each stat to its range. Returns whether any was out of range.
 */
bool hand_limit_stats(const TideTables *tables, Stats *stats);
