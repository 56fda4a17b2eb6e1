#include "content/package.h"

#include <stdlib.h>
#include <string.h>

#include "base/short_string.h"
#include "base/sort.h"
#include "content/package_builder.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/paths.h"

/* `name` is "" for a mod that is one file. */
static void gather_file(PackageBuilder *builder, const char *name, size_t limit) {
    Bytes bytes = {0};
    Error error;
    if (file_read(package_builder_path(builder, name).text, limit, &bytes, &error))
        memcpy(package_builder_add(builder, name, bytes.size), bytes_as_text(&bytes), bytes.size);
    else
        package_builder_refuse(builder, name, "%s", error.message);
    bytes_release(&bytes);
}

/* A mod's files are at its top level or one folder down. The first pass (`reading` false) only
 * checks their kinds and adds up their sizes. */
static void gather_folder(PackageBuilder *builder, const char *folder, bool reading) {
    Arena scratch = {0};
    const Listing listing = folder_list(package_builder_path(builder, folder).text, &scratch);
    for (const FolderEntry *entry = listing.entries;
         entry < listing.entries + listing.count && !builder->overflowed; entry++) {
        const Path name = path_format("%s%s%s", folder, *folder ? "/" : "", entry->name);
        if (entry->kind == ENTRY_FOLDER && !*folder)
            gather_folder(builder, name.text, reading);
        else if (entry->kind == ENTRY_FILE && reading)
            gather_file(builder, name.text, (size_t)entry->size);
        else if (entry->kind == ENTRY_FILE)
            package_builder_admit(builder, entry->size);
        else if (entry->kind != ENTRY_FOLDER && !reading)
            package_builder_refuse(
                builder, name.text,
                "a link or device could lead outside the mod's folder; put the file itself here");
    }
    arena_release(&scratch);
}

static bool is_zip(const char *path) {
    Bytes start = {0};
    Error too_long;
    file_read(path, 0, &start, &too_long);
    const bool zip = strncmp(bytes_as_text(&start), "PK", 2) == 0 ||
                     (strlen(path) > 4 && text_equal_any_case(path + strlen(path) - 4, ".zip"));
    bytes_release(&start);
    return zip;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const PackageFile *)left)->name, ((const PackageFile *)right)->name);
}

static Package finish(PackageBuilder *builder) {
    const Package package = {ARENA_ARRAY(builder->arena, PackageFile, builder->count),
                             builder->count};
    for (int i = 0; i < package.count; i++) package.files[i] = builder->files[i];
    free(builder->files);
    sort_stable(package.files, package.count, sizeof(PackageFile), by_name);
    for (int i = 1; i < package.count; i++)
        if (by_name(&package.files[i - 1], &package.files[i]) == 0)
            problems_error(builder->problems, (Place){package.files[i].source.name, 0, 0},
                           "this name stands twice, if letter case is ignored");
    return package;
}

Package package_open(const char *path, Arena *arena, Problems *problems) {
    Path trimmed = path_format("%s", path);
    for (size_t end = strlen(trimmed.text); end > 1 && strchr("/\\", trimmed.text[end - 1]);)
        trimmed.text[--end] = '\0';
    PackageBuilder builder = {.path = trimmed.text, .arena = arena, .problems = problems};
    const int errors = problems->errors;
    if (folder_exists(path)) {
        gather_folder(&builder, "", false);
        gather_folder(&builder, "", true);
    } else if (file_exists(path) && is_zip(path)) {
        gather_zip(&builder);
    } else {
        gather_file(&builder, "", SOURCE_MAX_BYTES);
        if (builder.count) builder.files[0].name = PACKAGE_MANIFEST;
    }
    const Package package = finish(&builder);
    if (problems->errors == errors && !package_find(&package, PACKAGE_MANIFEST))
        package_builder_refuse(
            &builder, "", "there is no " PACKAGE_MANIFEST " here; a mod needs one, if only {}");
    return package;
}

Package package_of_text(const char *name, const char *text, Arena *arena) {
    PackageFile *file = ARENA_NEW(arena, PackageFile);
    *file = (PackageFile){PACKAGE_MANIFEST, {name, text, strlen(text)}};
    return (Package){file, 1};
}

const Source *package_find(const Package *package, const char *name) {
    const PackageFile key = {.name = name};
    const PackageFile *file =
        package->count ? bsearch(&key, package->files, (size_t)package->count, sizeof key, by_name)
                       : NULL;
    return file ? &file->source : NULL;
}
