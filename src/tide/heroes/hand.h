/* What a hero holds, and the numbers that follow from it. All pure. */
#pragma once

#include "tide/tables/tables.h"

typedef struct Held {
    int row, level;
    int origin; /* The row first taken into this slot, which differs once a weapon has evolved. */
} Held;

/* Slots fill in the order things were taken. */
typedef struct Slots {
    Held held[MAX_SLOTS];
    int count;
} Slots;

typedef struct Hand {
    int hero; /* its row */
    Slots weapons, charms;
    Stats bonuses; /* From the shop, the stage, the danger and shrines. */
    Stats buffs;   /* From triggers, for now. */
} Hand;

enum { NO_SLOT = -1 };

Hand hand_starting(const TideTables *tables, int hero);

int slots_find(const Slots *slots, int row);
/* 0 when the row is not held. */
int slots_level(const Slots *slots, int row);
/* Takes a row at that level, or sets the level of one that is held. */
void slots_put(Slots *slots, int row, int level);

/* The sum of everything that adds to the hero's stats, each held within its range. */
Stats hand_stats(const TideTables *tables, const Hand *hand);
double hand_max_health(const TideTables *tables, const Hand *hand, const Stats *stats);
/* A weapon's numbers at a level, or at its top one, with the stats applied. */
Power weapon_power(const TideTables *tables, int weapon, int level, const Stats *stats);
/* The two steps of each of those, for the rules, which report a value that was out of range. Each
 * clamp returns whether it changed anything. */
Stats hand_stats_unclamped(const TideTables *tables, const Hand *hand);
bool stats_clamp(Stats *stats);
Power weapon_power_unclamped(const TideTables *tables, int weapon, int level, const Stats *stats);
bool power_clamp(Power *power);

/* The weapon that this one evolves from, or NO_ROW. */
int weapon_base(const TideTables *tables, int weapon);
/* Whether it is a hero's, and not only a foe's attack or a part of something else. */
bool weapon_can_be_held(const TideTables *tables, int weapon);
