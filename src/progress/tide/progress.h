/* Ember Tide's part of the player's progress: coins, the shop, feats and finds. All is kept by id,
 * so what belongs to a row that is absent today stays as it is. docs/formats.md lists the names. */
#pragma once

#include "profile/profile.h"
#include "tide/snapshot.h"

/* Borrows both. */
typedef struct Progress {
    Profile *profile;
    const TideTables *tables;
} Progress;

void progress_save(Progress progress);

/* The number kept under a heading, such as "shop", for an id. */
int64_t progress_get(Progress progress, const char *heading, const char *id);
/* Returns whether that changed it. */
bool progress_set(Progress progress, const char *heading, const char *id, int64_t value);

int64_t progress_coins(Progress progress);
void progress_earn(Progress progress, int64_t coins);

int progress_shop_level(Progress progress, int row);
/* Both save, and return false if there was nothing to do. A refund gives back all that was paid for
 * the row. */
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

/* A feat that would unlock the row; or NO_ROW if it is open. The endless option is row 0. */
int progress_lock(Progress progress, Lockable kind, int row);

/* Gives a setup the player's shop and locks, unless it has its own or is the daily run. */
void progress_add_to_setup(Progress progress, Setup *setup, Arena *arena);
