#include "profile/profile.h"

#include <SDL.h>
#include <string.h>

#include "platform/locations.h"

/* When you raise a version, add its migration step here and a file in the old version to
 * tests/corpus. */
static const KeyValueFormat SETTINGS_FORMAT = {1, NULL}, PROGRESS_FORMAT = {1, NULL};

static const char RUN_KEY_PREFIX[] = "run.";

static void append_problem(Error *problems, const char *more) {
    fail(problems, "%s%s%s", problems->message, *problems->message ? ". " : "", more);
}

/* Retries, since an instance that was just closed or killed may hold the lock a moment longer. */
static bool wait_for_lock(Profile *profile) {
    enum { TRIES = 20, PAUSE_MS = 25 };
    for (int i = 0; i < TRIES; i++) {
        if (lock_take(&profile->lock, path_format("%slock", profile->folder.text).text))
            return true;
        SDL_Delay(PAUSE_MS);
    }
    return false;
}

bool profile_open(Profile *profile, const char *folder, Error *error) {
    const Path path = folder ? path_format("%s/", folder) : path_user_folder(),
               replays = path_format("%sreplays", path.text);
    if (!*path.text)
        return fail(error, "there is no folder to keep progress in; name one with --user-dir");
    Error problems = {{0}}, cause;
    profile->folder = path;
    if (!folder_make(replays.text, &cause)) fail(&problems, "%s: %s", replays.text, cause.message);
    if (wait_for_lock(profile))
        profile->worker = worker_create();
    else
        append_problem(&problems,
                       "Another copy of Tidestorm is running, so this one saves nothing");
    if (!kv_store_open(&profile->settings, path_format("%ssettings.json", path.text).text,
                       SETTINGS_FORMAT, profile->worker, &cause))
        append_problem(&problems, cause.message);
    archive_release(&profile->archive);
    if (!archive_open(&profile->archive, replays.text, profile->worker, &cause))
        append_problem(&problems, cause.message);
    if (!profile_choose_progress(profile, "", &cause)) append_problem(&problems, cause.message);
    return !*problems.message || fail(error, "%s", problems.message);
}

/* Progress records what each run has been paid. That record is needed until the archive says that
 * the run is finished. A run whose files are missing may come back, and be continued. */
static bool may_be_paid_again(const void *context, const char *name) {
    const Archive *archive = context;
    for (const RunInfo *run = archive->runs; run < archive->runs + archive->count; run++) {
        if (run->unfinished || run->read_only || run->is_imported) continue;
        const ShortString prefix = profile_run_prefix(run->id.text);
        if (strncmp(name, prefix.text, strlen(prefix.text)) == 0) return false;
    }
    return true;
}

bool profile_choose_progress(Profile *profile, const char *conversion, Error *error) {
    if (!*profile->folder.text) return true;
    /* An id may contain any character, so those unsafe in a file name are escaped as hex. */
    Bytes suffix = {0};
    for (const char *letter = conversion; *letter && suffix.size < 100; letter++)
        bytes_print(&suffix,
                    strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", *letter) ? "%c" : "+%02x",
                    (unsigned char)*letter);
    const Path path = path_format("%sprogress%s%s.json", profile->folder.text,
                                  *conversion ? "-" : "", bytes_as_text(&suffix));
    bytes_release(&suffix);
    kv_store_release(&profile->progress);
    const bool ok =
        kv_store_open(&profile->progress, path.text, PROGRESS_FORMAT, profile->worker, error);
    kv_store_remove_prefix(&profile->progress, RUN_KEY_PREFIX, may_be_paid_again,
                           &profile->archive);
    return ok;
}

ShortString profile_run_prefix(const char *id) {
    ShortString prefix = short_string("%s%s.", RUN_KEY_PREFIX, id);
    text_lower(prefix.text);
    return prefix;
}

bool profile_check(const Profile *profile, bool finish, Error *error) {
    if (!profile->worker) return true;
    if (finish) worker_finish(profile->worker);
    return worker_check(profile->worker, error);
}

bool profile_is_saved(const Profile *profile, Error *error) {
    if (!profile->worker) return true;
    worker_finish(profile->worker);
    return !worker_owes(profile->worker, error);
}

void profile_release(Profile *profile) {
    worker_destroy(profile->worker);
    profile->worker = NULL;
    kv_store_release(&profile->progress);
    kv_store_release(&profile->settings);
    lock_release(&profile->lock);
    archive_release(&profile->archive);
}
