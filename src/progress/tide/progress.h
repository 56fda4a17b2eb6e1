/* Ember Tide's part of the player's saved progress: coins, shop upgrades, feats and discoveries. */
#pragma once

#include "progress/shared/account.h"
#include "tide/snapshot.h"

/* A handle that is passed by value. It owns neither the profile nor the tables. */
typedef struct Progress {
    Profile *profile;
    const TideTables *tables;
} Progress;

static inline Account progress_account(Progress progress) {
    return (Account){progress.profile, TIDE_SCHEMA.id};
}

void progress_save(Progress progress);

/* Returns the number stored for an id under a heading, such as "shop". */
int64_t progress_get(Progress progress, const char *heading, const char *id);
/* Stores the number, and returns whether it changed. */
bool progress_set(Progress progress, const char *heading, const char *id, int64_t value);

int64_t progress_coins(Progress progress);
void progress_earn(Progress progress, int64_t coins);

int progress_shop_level(Progress progress, int row);
/* Buying and refunding both save the progress, and return false if they changed nothing. A refund
 * returns all the coins that were paid for the row. */
bool progress_buy(Progress progress, int row);
bool progress_refund(Progress progress, int row);

bool progress_has_feat(Progress progress, int feat);
/* Stores the count towards a feat that has not been earned. If that meets its goal, this earns it,
 * pays its coins and returns true. */
bool progress_count_feat(Progress progress, int feat, double count);
/* Returns how much of the feat's goal has been reached, from 0 to 1. */
double progress_feat_share(Progress progress, int feat);
/* Lists up to `most` of the feats that have been begun and not earned, the nearest first, and
 * returns how many. Secrets are left out, and of several goals for one count only the next is
 * listed. */
int progress_nearest_feats(Progress progress, int *feats, int most);

/* Returns whether it is that hero's first win on that stage at that danger level. */
bool progress_note_win(Progress progress, int stage, int hero, int danger);
/* Returns the row of the highest danger level at which the hero has won on the stage, or NO_ROW. */
int progress_highest_win(Progress progress, int stage, int hero);
