/* Everything saved for the player between launches: settings, progress and recorded runs. A zeroed
 * Profile is empty, and is in memory only until profile_open is called. */
#pragma once

#include "platform/files.h"
#include "profile/archive.h"

typedef struct Profile {
    Path folder; /* Ends in a separator. Empty if the profile is in memory only. */
    KeyValueStore progress, settings;
    Archive archive;
    Worker *worker; /* NULL if nothing is to be saved. */
    Lock lock;
} Profile;

/* Loads the profile from `folder`, or from the system's per-user folder if that is NULL. Returns
 * false if there is a problem to show the player, but the profile is always usable. If another
 * instance of the game has locked the profile, it is opened read-only. */
bool profile_open(Profile *profile, const char *folder, Error *error);
/* Switches to the progress file of the total conversion with that id, or to the base games' file
 * for "". */
bool profile_choose_progress(Profile *profile, const char *conversion, Error *error);
/* Returns the prefix of the progress entries that record which rewards an unfinished run has
 * already paid out. They are saved atomically with the rewards, so nothing is paid twice however
 * the game is stopped. They are removed when the progress is next loaded, if the run's saved
 * metadata then says that it has finished. */
ShortString profile_run_prefix(const char *id);
/* Returns false if a save has failed since the last call. If `finish` is true, it first waits for
 * all queued saves. */
bool profile_check(const Profile *profile, bool finish, Error *error);
/* Tries every failed write again, and waits. Returns false, with the cause, if one still fails. */
bool profile_is_saved(const Profile *profile, Error *error);
void profile_release(Profile *profile);
