/* Prism Storm's part of the player's saved progress: medals, feats, and what those unlock. It reads
 * only snapshots, so it works with no window. */
#pragma once

#include "progress/shared/account.h"
#include "storm/snapshot.h"

/* A handle that is passed by value. It owns neither the profile nor the tables. */
typedef struct StormProgress {
    Account account;
    const StormTables *tables;
} StormProgress;

static inline StormProgress storm_progress(Profile *profile, const StormTables *tables) {
    return (StormProgress){{profile, STORM_SCHEMA.id}, tables};
}

/* Returns the best medal that has been earned on the level. */
Medal storm_level_medal(StormProgress progress, int level);
/* Adds up all the levels' medals. Gold counts as three. */
int storm_medal_count(StormProgress progress);

/* These return a feat that would unlock the row, or NO_ROW if it is open. */
int storm_chapter_lock(StormProgress progress, int chapter);
int storm_ship_lock(StormProgress progress, int ship);

typedef struct StormEarnings {
    StormProgress progress;
    ShortString run_id;
    int *feats, feat_count; /* The feats earned in this run, in order. There is room for all. */
} StormEarnings;

/* Credits what the run has earned and not yet received. `local_players` has a bit for each player
 * whose ship counts. Returns true if the player gained something that should be saved at once. */
bool storm_collect(StormEarnings *earnings, const StormSnapshot *seen, unsigned local_players);
