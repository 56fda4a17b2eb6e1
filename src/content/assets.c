#include "content/assets.h"

#include <string.h>

#include "base/hash.h"
#include "platform/browser.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "platform/locations.h"

Assets assets_locate(void) {
    return (Assets){.folder = path_shipped("assets"), .fonts = path_shipped("fonts")};
}

/* An asset exists if it has a file with one of these endings. Other files are its variants. */
static const char *const MAIN_FILES[] = {"png", "ogg", "wav", "1.ogg", "1.wav"};

static bool package_has(const Package *package, const char *folder, const char *name) {
    for (int i = 0; i < COUNT_OF(MAIN_FILES); i++)
        if (package_find(package, short_string("%s/%.*s.%s", folder, (int)strcspn(name, "."), name,
                                               MAIN_FILES[i])
                                      .text))
            return true;
    return false;
}

uint64_t asset_key(const char *folder, const char *name) {
    Hash hash = {0};
    hash_text(&hash, folder);
    hash_text(&hash, short_string("%.*s", (int)strcspn(name, "."), name).text);
    return hash.value;
}

static bool is_main_file(const char *file_name) {
    const char *dot = strchr(file_name, '.');
    for (int i = 0; dot && i < COUNT_OF(MAIN_FILES); i++)
        if (strcmp(dot + 1, MAIN_FILES[i]) == 0) return true;
    return false;
}

void assets_add(Assets *assets, Package package, Arena *arena, Problems *problems) {
    assets->packages[assets->package_count++] = package;
    for (const PackageFile *file = package.files; file < package.files + package.count; file++) {
        const char *slash = strchr(file->name, '/');
        if (!slash || !is_main_file(slash + 1)) continue;
        const ShortString folder = short_string("%.*s", (int)(slash - file->name), file->name);
        if (!is_asset_folder(folder.text)) continue;
        const uint64_t key = asset_key(folder.text, slash + 1);
        const PackageFile **main_file = map_get(&assets->main_files, key);
        if (!main_file)
            map_put(&assets->main_files, key, main_file = ARENA_NEW(arena, const PackageFile *));
        else if (package_find(&package, (*main_file)->name) != &(*main_file)->source)
            problems_note(problems, (Place){file->source.name, 0, 0}, "this wins, and overrides %s",
                          (*main_file)->source.name);
        *main_file = file;
    }
}

void assets_release(Assets *assets) {
    map_release(&assets->main_files);
}

/* Returns whether a mod settles what the file is. `*source` is then the file, or NULL if the mod
 * hides it. */
static bool find_in_mods(const Assets *assets, const char *folder, const char *name,
                         const char *extension, const Source **source) {
    const ShortString file = short_string("%s/%s.%s", folder, name, extension);
    for (int i = assets->package_count - 1; i >= 0; i--) {
        *source = package_find(&assets->packages[i], file.text);
        if (*source || package_has(&assets->packages[i], folder, name)) return true;
    }
    return false;
}

static Path shipped_path(const Assets *assets, const char *folder, const char *name,
                         const char *extension) {
    return path_format("%s/%s/%s.%s", assets->folder.text, folder, name, extension);
}

bool assets_read(const Assets *assets, const char *folder, const char *name, const char *extension,
                 Bytes *contents) {
    const Source *source;
    Error ignored; /* The caller has a fallback for a missing file. */
    if (!find_in_mods(assets, folder, name, extension, &source))
        return file_read(shipped_path(assets, folder, name, extension).text, ASSET_MAX_BYTES,
                         contents, &ignored);
    if (source) bytes_put(contents, source->data, source->size);
    return source != NULL;
}

bool assets_read_sound(const Assets *assets, const char *folder, const char *name,
                       Bytes *contents) {
    return assets_read(assets, folder, name, "ogg", contents) ||
           assets_read(assets, folder, name, "wav", contents);
}

bool assets_have_file(const Assets *assets, const char *folder, const char *name,
                      const char *extension) {
    const Source *source;
    return find_in_mods(assets, folder, name, extension, &source)
               ? source != NULL
               : file_exists(shipped_path(assets, folder, name, extension).text);
}

bool assets_have_fetched(const Assets *assets, const char *folder, const char *name,
                         const char *extension) {
    const Source *source;
    return find_in_mods(assets, folder, name, extension, &source) ||
           browser_has_fetched(shipped_path(assets, folder, name, extension).text);
}

bool assets_have_sound(const Assets *assets, const char *folder, const char *name) {
    return assets_have_file(assets, folder, name, "ogg") ||
           assets_have_file(assets, folder, name, "wav");
}

void assets_list(const Assets *assets, const char *folder,
                 void (*visit)(void *context, const char *file_name), void *context) {
    for (int i = 0; i < assets->package_count; i++)
        for (int file = 0; file < assets->packages[i].count; file++) {
            const char *path = assets->packages[i].files[file].name;
            if (strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/')
                visit(context, path + strlen(folder) + 1);
        }
    Arena arena = {0};
    const Listing shipped =
        folder_list(path_format("%s/%s", assets->folder.text, folder).text, &arena);
    for (int i = 0; i < shipped.count; i++) visit(context, shipped.entries[i].name);
    arena_release(&arena);
}

static void consider_file(void *suggestion, const char *file) {
    suggestion_consider(suggestion, short_string("%.*s", (int)strcspn(file, "."), file).text);
}

bool assets_have(const void *context, const char *folder, const char *name,
                 Suggestion *suggestion) {
    const Assets *assets = context;
    if (map_get(&assets->main_files, asset_key(folder, name))) return true;
    for (int i = 0; i < COUNT_OF(MAIN_FILES); i++)
        if (file_exists(shipped_path(assets, folder, name, MAIN_FILES[i]).text)) return true;
    if (*suggestion->word) assets_list(assets, folder, consider_file, suggestion);
    return false;
}
