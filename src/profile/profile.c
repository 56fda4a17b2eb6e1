#include "profile/profile.h"

#include <SDL.h>
#include <string.h>

#include "platform/locations.h"

/* When a version goes up, its step goes here, and a file of the old one goes into tests/corpus. */
static const KeyValueFormat SETTINGS_FORMAT = {1, NULL}, PROGRESS_FORMAT = {1, NULL};

static const char RUN_NOTES[] = "run.";

static void add_news(Error *news, const char *more) {
    fail(news, "%s%s%s", news->message, *news->message ? ". " : "", more);
}

/* A copy that has just been closed or killed may take a moment to be gone. */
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
    Error news = {{0}}, cause;
    profile->folder = path;
    if (!folder_make(replays.text, &cause)) fail(&news, "%s: %s", replays.text, cause.message);
    if (wait_for_lock(profile))
        profile->worker = worker_create();
    else
        add_news(&news, "Another copy of Tidestorm is running, so this one saves nothing");
    if (!kv_store_open(&profile->settings, path_format("%ssettings.json", path.text).text,
                       SETTINGS_FORMAT, profile->worker, &cause))
        add_news(&news, cause.message);
    archive_release(&profile->archive);
    if (!archive_open(&profile->archive, replays.text, profile->worker, &cause))
        add_news(&news, cause.message);
    if (!profile_choose_progress(profile, "", &cause)) add_news(&news, cause.message);
    return !*news.message || fail(error, "%s", news.message);
}

static bool is_of_unfinished_run(const void *context, const char *name) {
    const Archive *archive = context;
    for (const RunInfo *run = archive->runs; run < archive->runs + archive->count; run++) {
        if (!run->unfinished && !run->read_only) continue;
        const ShortString prefix = profile_run_prefix(run->id.text);
        if (strncmp(name, prefix.text, strlen(prefix.text)) == 0) return true;
    }
    return false;
}

bool profile_choose_progress(Profile *profile, const char *conversion, Error *error) {
    if (!*profile->folder.text) return true;
    /* An id may hold anything, so what is not safe in a file's name is spelt in hexadecimal. */
    Bytes suffix = {0};
    for (const char *letter = conversion; *letter && suffix.size < 100; letter++)
        bytes_print(&suffix,
                    strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", *letter) ? "%c" : "+%02x",
                    (unsigned char)*letter);
    const Path path = path_format("%sprogress%s%s.json", profile->folder.text,
                                  *conversion ? "-" : "", bytes_as_text(&suffix));
    bytes_release(&suffix);
    kv_store_release(&profile->progress);
    if (profile->worker) worker_finish(profile->worker);
    const bool sound =
        kv_store_open(&profile->progress, path.text, PROGRESS_FORMAT, profile->worker, error);
    kv_store_forget(&profile->progress, RUN_NOTES, is_of_unfinished_run, &profile->archive);
    return sound;
}

ShortString profile_run_prefix(const char *id) {
    ShortString prefix = short_string("%s%s.", RUN_NOTES, id);
    text_lower(prefix.text);
    return prefix;
}

bool profile_check(const Profile *profile, bool finish, Error *error) {
    if (!profile->worker) return true;
    if (finish) worker_finish(profile->worker);
    return worker_check(profile->worker, error);
}

void profile_release(Profile *profile) {
    worker_destroy(profile->worker);
    profile->worker = NULL;
    kv_store_release(&profile->progress);
    kv_store_release(&profile->settings);
    lock_release(&profile->lock);
    archive_release(&profile->archive);
}
