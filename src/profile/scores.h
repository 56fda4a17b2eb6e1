/* High scores: the archive's best runs on each board. A board is one game, kind of run, size of
 * party, set of tables and rules version. */
#pragma once

#include "profile/archive.h"

enum { SCORES_A_BOARD = 10, RECENT_RUNS_KEPT = 30 };

/* From 1, or 0 for a run that is no high score. Of equal scores the older is ahead. */
int scores_rank(const Archive *archive, const Label *run);
/* Lists the board that this run would be on, best first. Returns how many it holds. */
int scores_list(const Archive *archive, const Label *run, const Label *best[SCORES_A_BOARD]);

/* Whether it is kept, unfinished or a high score. */
bool scores_spares(const Archive *archive, const Label *run);
/* Removes the other runs, but for the most recent. */
void scores_prune(Archive *archive);
