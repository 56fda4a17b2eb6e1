/* The player's bests, for each kind of run in each game: a mode, say, or a stage. Those made on
 * modded tables are kept apart, for each set of tables. */
#pragma once

#include "driver/run.h"
#include "profile/profile.h"

/* What the names of one kind's records begin with. */
typedef struct PersonalBestKey {
    ShortString prefix;
} PersonalBestKey;

PersonalBestKey personal_best_key(const Game *game, Tables tables, const char *kind);
/* The best "score", or the best of one of the game's tallies, such as "wave". */
int64_t personal_best(const Profile *profile, PersonalBestKey key, const char *what);

/* Enters a run's score and tallies, and saves the progress if any is a new best. A run that was
 * started further on than the player has come, such as from a later wave, is not entered. */
void personal_bests_enter(Profile *profile, PersonalBestKey key, const Run *run);
