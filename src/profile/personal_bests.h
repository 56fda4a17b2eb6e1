/* Personal bests for each game and kind of run, such as a mode or a stage. Each set of modded
 * tables has its own. */
#pragma once

#include "driver/run.h"
#include "profile/profile.h"

/* The prefix under which the progress store keeps the bests for one kind of run. */
typedef struct PersonalBestKey {
    ShortString prefix;
} PersonalBestKey;

PersonalBestKey personal_best_key(const Game *game, Tables tables, const char *kind);
/* The key for the shipped tables of any release. */
PersonalBestKey personal_best_standard_key(const char *game, const char *kind);
/* Returns the best value of `what`: "score", or one of the game's tallies such as "wave". */
int64_t personal_best(const Profile *profile, PersonalBestKey key, const char *what);

/* Records a run's score and tallies, and saves the progress if any is a new best. Ignores a run
 * that started beyond the player's best, such as from a wave that they have never reached. */
void personal_bests_enter(Profile *profile, PersonalBestKey key, const Run *run);
