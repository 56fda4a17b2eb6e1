#include "content/package_copy.h"

#include <string.h>

#include "base/memory.h"
#include "content/unread_files.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/paths.h"

/* Writes the folder under a hidden name, which the mod loader ignores, and then renames it. An
 * interrupted copy may have left files under that name. */
static bool write_folder(const Package *package, const char *to, Error *error) {
    const Path name = path_file_name(to);
    const Path temporary =
        path_format("%.*s.%s.part", (int)(strlen(to) - strlen(name.text)), to, name.text);
    if (!folder_remove(temporary.text, error))
        return fail(error, "%s: %s", temporary.text, error->message);
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const char *slash = strchr(file->name, '/');
        const Bytes contents = {(uint8_t *)file->source.data, file->source.size, 0};
        if (!folder_make(path_format("%s/%.*s", temporary.text,
                                     slash ? (int)(slash - file->name) : 0, file->name)
                             .text,
                         error) ||
            !file_write(path_format("%s/%s", temporary.text, file->name).text, &contents, error))
            return false;
    }
    return path_rename(temporary.text, to, error);
}

static Error describe_strays(const Package *package, const char *folder, Schemas games) {
    Problems *problems = NEW(Problems);
    report_stray_files(package, games, problems);
    int count = 0;
    const Problem *first = NULL;
    for (const Problem *next = problems->kept; next < problems->kept + problems->count; next++)
        if (next->severity == SEVERITY_WARNING && count++ == 0) first = next;
    Error warning = {{0}};
    if (first)
        fail(&warning, "%s: misplaced files were left out (%d). %s: %s",
             path_file_name(folder).text, count + problems->left_out,
             path_file_name(first->place.file).text, first->message);
    problems_destroy(problems);
    return warning;
}

bool package_copy(const char *from, const char *to, Schemas games, Error *error) {
    Arena arena = {0};
    Bytes bytes = {0};
    Problems *problems = NEW(Problems);
    const Package package = package_open(from, games, &arena, problems);
    const Problem *first = problems->kept;
    while (problems->errors && first->severity != SEVERITY_ERROR) first++;
    const bool copied = problems->errors      ? fail(error, "%s", first->message)
                        : folder_exists(from) ? write_folder(&package, to, error)
                                              : file_read(from, PACKAGE_MAX_BYTES, &bytes, error) &&
                                                    file_write(to, &bytes, error);
    if (copied)
        *error = folder_exists(from) ? describe_strays(&package, from, games) : (Error){{0}};
    problems_destroy(problems);
    bytes_release(&bytes);
    arena_release(&arena);
    return copied || fail(error, "%s: %s", path_file_name(from).text, error->message);
}
