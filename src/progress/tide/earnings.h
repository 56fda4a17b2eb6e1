/* Enters what a run earns in the player's progress: coins, feats and finds. It needs only
 * snapshots, so it works with no window.
 *
 * Each payment is noted under the run's id in the same save as the reward. So a run that is
 * continued, or paid again after a crash, receives only what is new. */
#pragma once

#include "progress/tide/progress.h"

typedef struct Earnings {
    Progress progress;
    ShortString run_id;
    int *feats, feat_count; /* The feats earned since earnings_begin, in order. */
} Earnings;

/* The list of feats lives in the arena. */
Earnings earnings_begin(Progress progress, const char *run_id, Arena *arena);

/* Pays whatever the run has earned and not yet received. `local_players` has a bit for each player
 * whose hero counts towards this profile's feats. Returns true if the player gained something that
 * should be saved at once; counts that merely grew can wait for the next save. */
bool earnings_collect(Earnings *earnings, const TideSnapshot *seen, unsigned local_players);
