/* Plays the part of a career that lies between runs, for `balance --career`: it shops, and chooses
 * each run. It works on a fresh profile in memory, through the same code as a player's.
 *
 * For each run call `plan`, and then `follow` once a game second and when the run has ended. */
#pragma once

#include "sim/game.h"

typedef struct CareerStanding {
    int locked;        /* The heroes, weapons, relics and stages that are still locked. */
    double shop_share; /* How many of the shop's levels have been bought, from 0 to 1. */
    /* The ids of what the last run unlocked, apart from coins. Valid until the next `plan`. */
    const char *const *unlocks;
    int unlock_count;
} CareerStanding;

typedef struct CareerPilotType {
    void *(*create)(Tables tables);
    void (*destroy)(void *career);
    /* Sets the options of the next run, with their text in the arena. Returns the id of the family
     * to draft for, or "". */
    const char *(*plan)(void *career, Setup *setup, Arena *arena);
    void (*follow)(void *career, const void *snapshot, bool has_ended);
    CareerStanding (*standing)(void *career);
} CareerPilotType;
