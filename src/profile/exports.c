#include "profile/exports.h"

#include <string.h>

#include "base/short_string.h"
#include "base/utf8.h"
#include "platform/browser.h"
#include "platform/files.h"

static const struct {
    const char *folder, *extension;
} KINDS[] = {[EXPORT_REPLAY] = {"exports", "replay"},
             [EXPORT_CLIP] = {"clips", "mp4"},
             [EXPORT_SCREENSHOT] = {"screenshots", "png"}};

/* The result is safe on every system, since the file will be sent to others. Beginning with the
 * game's name keeps it from being hidden, or one of Windows' device names. */
static ShortString file_stem(const char *title) {
    enum { LONGEST = 150 };
    Bytes stem = {0};
    bytes_print(&stem, "Tidestorm - ");
    while (*title && stem.size < LONGEST) {
        const uint32_t character = utf8_next(&title);
        const bool is_forbidden = character == UTF8_INVALID || is_control(character) ||
                                  (character < 128 && strchr("/\\:*?\"<>|", (int)character));
        utf8_put(&stem, is_forbidden ? '-' : character);
    }
    const ShortString text = short_string("%s", bytes_as_text(&stem));
    bytes_release(&stem);
    return text;
}

bool export_choose_path(const char *user_folder, ExportKind kind, const char *title, Path *path,
                        Error *error) {
    if (!*user_folder)
        return fail(error, "there is no folder to save in; name one with --user-dir");
    const Path folder = path_format("%s%s", user_folder, KINDS[kind].folder);
    if (!folder_make(folder.text, error)) return fail(error, "%s: %s", folder.text, error->message);
    const ShortString stem = file_stem(title);
    *path = path_format("%s/%s.%s", folder.text, stem.text, KINDS[kind].extension);
    for (int copy = 2; file_exists(path->text); copy++)
        *path = path_format("%s/%s (%d).%s", folder.text, stem.text, copy, KINDS[kind].extension);
    return true;
}

/* The player cannot reach a page's files, so there the export becomes a download. */
bool export_write(const char *user_folder, ExportKind kind, const char *title,
                  const Bytes *contents, Path *path, Error *error) {
    if (!export_choose_path(user_folder, kind, title, path, error)) return false;
    if (!file_write(path->text, contents, error))
        return fail(error, "%s: %s", path->text, error->message);
    if (!IN_BROWSER) return true;
    browser_download(path->text);
    file_remove(path->text, error);
    *path = path_file_name(path->text);
    return true;
}
