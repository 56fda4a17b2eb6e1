/* Ember Tide's part of the player's saved progress: coins, shop upgrades, feats and discoveries.
 * Everything is keyed by row id, so the data for a row that is missing from the current tables is
 * left untouched. docs/formats.md lists the keys. */
#pragma once

#include "profile/profile.h"
#include "tide/snapshot.h"

/* A handle that is passed by value. It owns neither the profile nor the tables. */
typedef struct Progress {
    Profile *profile;
    const TideTables *tables;
} Progress;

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

typedef enum Lockable {
    LOCKABLE_HERO,
    LOCKABLE_WEAPON,
    LOCKABLE_CHARM,
    LOCKABLE_STAGE,
    LOCKABLE_DANGER,
    LOCKABLE_ENDLESS,
    LOCKABLE_COUNT
} Lockable;

/* Returns a feat that would unlock the row, or NO_ROW if the row is not locked. For
 * LOCKABLE_ENDLESS, pass row 0. */
int progress_locking_feat(Progress progress, Lockable kind, int row);

/* Sets the setup's "shop" and "locked" options from the player's progress. An option that is
 * already set is kept, and a daily run is left unchanged. */
void progress_add_to_setup(Progress progress, Setup *setup, Arena *arena);
