/* What the player keeps from one launch to the next. A zeroed Profile is empty, and kept nowhere.
 */
#pragma once

#include "platform/files.h"
#include "profile/archive.h"

typedef struct Profile {
    Path folder; /* It ends in a separator, or is empty. */
    KeyValueStore progress, settings;
    Archive archive;
    Worker *worker; /* NULL if nothing is to be saved. */
    Lock lock;
} Profile;

/* Reads it from that folder, or for NULL from the system's usual place. Whatever fails, the
 * profile can be used. If another copy of the game has it, it is only read. */
bool profile_open(Profile *profile, const char *folder, Error *error);
/* Turns to the progress of the total conversion with that id, or for "" to the games' own. */
bool profile_choose_progress(Profile *profile, const char *conversion, Error *error);
/* An unfinished run notes in the progress what it has been paid, under names that begin so. Since
 * that is saved in one step with the reward, nothing is paid twice however the game is stopped. The
 * notes go when the progress is next read, if the disk then says that the run is over. */
ShortString profile_run_prefix(const char *id);
/* Fails if something could not be saved since the last call. With `finish` it first waits for all
 * saves. */
bool profile_check(const Profile *profile, bool finish, Error *error);
void profile_release(Profile *profile);
