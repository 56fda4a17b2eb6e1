/* What Ember Tide's feats unlock, and so which runs the player's progress allows. */
#pragma once

#include "progress/tide/progress.h"

typedef enum Lockable {
    LOCKABLE_HERO,
    LOCKABLE_WEAPON,
    LOCKABLE_CHARM,
    LOCKABLE_RELIC,
    LOCKABLE_STAGE,
    LOCKABLE_DANGER,
    LOCKABLE_ENDLESS,
    LOCKABLE_COUNT
} Lockable;

/* Returns the row of that kind which the feat unlocks, or NO_ROW. */
int feat_unlocks(const FeatRow *feat, Lockable kind);
/* Returns a feat that would unlock the row, or NO_ROW if the row is not locked. For
 * LOCKABLE_ENDLESS, pass row 0. */
int progress_locking_feat(Progress progress, Lockable kind, int row);

/* Returns a feat that must be earned before a run can count towards this one, or NO_ROW. A
 * challenge's hero and danger level need not be unlocked. */
int progress_feat_in_the_way(Progress progress, int feat);

/* Sets the setup's "shop" and "locked" options from the player's progress. An option that is
 * already set is kept, and a daily run or a challenge is left unchanged. */
void progress_add_to_setup(Progress progress, Setup *setup, Arena *arena);

/* Whether the player could have started a run with this resolved setup: all in it is unlocked, and
 * it has no upgrade that they have not bought. `seen` is the run's snapshot. */
bool progress_allows(Progress progress, const Setup *setup, const TideSnapshot *seen);
