/* High scores: the archive's best runs on each board. A board is one game, kind of run, size of
 * party, set of tables and rules version. */
#pragma once

#include "profile/archive.h"

enum { LEADERBOARD_LENGTH = 10, RECENT_RUNS_KEPT = 30 };

/* From 1, or 0 for a run that is no high score. Of equal scores the older is ahead. */
int leaderboard_rank(const Archive *archive, const RunInfo *run);
/* Lists the board that this run would be on, best first. Returns how many it holds. */
int leaderboard_list(const Archive *archive, const RunInfo *run,
                     const RunInfo *best[LEADERBOARD_LENGTH]);

/* Whether it is kept, unfinished or a high score. */
bool leaderboard_spares(const Archive *archive, const RunInfo *run);
/* Removes the other runs, but for the most recent. */
void leaderboard_prune(Archive *archive);
