/* Ember Tide's own part of the rule language: its words, and what an effect can grant. */
#pragma once

#include "mechanics/tables/words.h"

typedef enum TideWord {
    WORD_COINS = FIRST_GAME_WORD,
    WORD_STILL,
    WORD_WEAPONS,
    WORD_CHARMS,
    WORD_KILLS,
    WORD_LAP
} TideWord;

/* X(NAME, name in the tables) */
/* clang-format off */
#define EACH_TIDE_RESOURCE(X) \
    X(NOTHING, nothing) X(COINS, coins) X(XP, xp) X(DRAFTS, drafts) X(REROLLS, rerolls) \
    X(SKIPS, skips) X(BANISHES, banishes) X(REVIVALS, revivals)
/* clang-format on */

typedef enum TideResource {
#define X(NAME, name) GRANT_##NAME,
    EACH_TIDE_RESOURCE(X)
#undef X
} TideResource;

extern const Vocabulary TIDE_VOCABULARY;
