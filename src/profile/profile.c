#include "profile/profile.h"

#include <string.h>

#include "platform/files.h"

bool profile_open(Profile *profile, const char *folder, Error *error) {
    const Path path = folder ? path_format("%s/", folder) : path_user_folder();
    if (!*path.text)
        return fail(error, "there is no folder to keep progress in; name one with --user-dir");
    const Path replays = path_format("%sreplays", path.text);
    if (!folder_make(replays.text, error)) return fail(error, "%s: %s", path.text, error->message);
    profile->folder = path;
    profile->worker = worker_create();
    archive_release(&profile->archive);
    archive_open(&profile->archive, replays.text, profile->worker);
    const bool settings =
        ledger_open(&profile->settings, path_format("%ssettings.json", path.text).text, error);
    return profile_choose_progress(profile, "", error) && settings;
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
    ledger_release(&profile->progress);
    worker_finish(profile->worker);
    return ledger_open(&profile->progress, path.text, error);
}

bool profile_check(const Profile *profile, bool finish, Error *error) {
    if (!profile->worker) return true;
    if (finish) worker_finish(profile->worker);
    return worker_check(profile->worker, error);
}

void profile_release(Profile *profile) {
    worker_destroy(profile->worker);
    profile->worker = NULL;
    ledger_release(&profile->progress);
    ledger_release(&profile->settings);
    archive_release(&profile->archive);
}
