/* Credits a run's rewards to the player's progress: coins, feats, wins and discoveries (the items,
 * pickups and foes met so far). It reads only snapshots, so it works with no window. */
#pragma once

#include "progress/tide/progress.h"

typedef struct Earnings {
    Progress progress;
    ShortString run_id;
    int *feats, feat_count; /* The feats earned since earnings_begin, in order. */
} Earnings;

/* Starts tracking a run's earnings. The list of feats is allocated from the arena. */
Earnings earnings_begin(Progress progress, const char *run_id, Arena *arena);

/* Pays whatever the run has earned and not yet received. `local_players` has a bit for each player
 * whose hero counts towards this profile's feats. Returns true if the player gained something that
 * should be saved at once; counts that merely grew can wait for the next save. */
bool earnings_collect(Earnings *earnings, const TideSnapshot *seen, unsigned local_players);
/* The same for a run that has ended. It also pays the coins of any chest that was left unopened. */
void earnings_collect_final(Earnings *earnings, const TideSnapshot *seen, unsigned local_players);
