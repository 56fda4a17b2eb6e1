/* Local leaderboards, computed from the archive's runs. There is a separate board for each
 * combination of game, kind of run, number of players, tables and rules version. */
#pragma once

#include "profile/archive.h"

enum { LEADERBOARD_LENGTH = 10, RECENT_RUNS_KEPT = 30 };

/* Returns the run's rank, counting from 1, or 0 if it is not on its board. The older run wins a
 * tie. */
int leaderboard_rank(const Archive *archive, const RunInfo *run);
/* Fills `best` with the board that this run would be on, best first, and returns its length. */
int leaderboard_list(const Archive *archive, const RunInfo *run,
                     const RunInfo *best[LEADERBOARD_LENGTH]);

/* Returns whether the run is exempt from pruning: it is marked as kept, is unfinished, is on a
 * leaderboard, or was copied in by the player. */
bool leaderboard_protects(const Archive *archive, const RunInfo *run);
/* Deletes every run that is neither exempt nor among the newest RECENT_RUNS_KEPT. */
void leaderboard_prune(Archive *archive);
