#include "content/package.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/map.h"
#include "base/sort.h"
#include "content/container.h"
#include "content/file_name.h"
#include "content/litter.h"
#include "platform/files.h"

/* The state while one container's entries are sorted into a package. */
typedef struct Walk {
    const Container *container;
    Schemas games;
    Map names; /* Every entry, by a hash of its name in lower case. */
    /* The folder that holds the mod, with its final slash, or "". NULL if there is no mod. */
    const char *root;
} Walk;

typedef enum Fate { FATE_LITTER, FATE_STRAY, FATE_READ } Fate;

static Path lower_case(const char *text) {
    Path lower = path_format("%s", text);
    text_lower(lower.text);
    return lower;
}

static uint64_t key_of(const char *name) {
    Hash hash = {0};
    hash_text(&hash, lower_case(name).text);
    return hash.value;
}

bool is_asset_folder(const char *name) {
    return text_equal_any_case(name, "sprites") || text_equal_any_case(name, "sounds") ||
           text_equal_any_case(name, "music");
}

static bool is_content_folder(Schemas games, const char *name) {
    for (int i = 0; i < games.count; i++)
        if (text_equal_any_case(name, games.items[i]->id)) return true;
    return is_asset_folder(name) || text_equal_any_case(name, "lang");
}

/* The signs of a mod's folder, from the surest to the least. A hidden manifest is a mod.json in a
 * folder that would otherwise count as litter. */
typedef enum Sign { SIGN_MANIFEST, SIGN_CONTENT_FOLDER, SIGN_HIDDEN_MANIFEST, SIGN_COUNT } Sign;

static bool is_sign(const Walk *walk, Sign sign, const char *name) {
    if (sign != SIGN_HIDDEN_MANIFEST && is_litter(name)) return false;
    return sign == SIGN_CONTENT_FOLDER
               ? is_content_folder(walk->games, path_file_name(path_parent(name).text).text)
               : text_equal_any_case(path_file_name(name).text, PACKAGE_MANIFEST);
}

/* Returns the topmost folder with a mod.json or, if there is none, the topmost with a folder such
 * as sprites/. People share the folder around a mod as often as they share the mod's own. */
static const char *find_root(const Walk *walk, Arena *arena) {
    const Container *container = walk->container;
    const char *root = NULL;
    for (Sign sign = 0; sign < SIGN_COUNT && !root; sign++)
        for (int i = 0; i < container->count; i++) {
            if (!is_sign(walk, sign, container->entries[i].name)) continue;
            Path folder = path_parent(container->entries[i].name);
            if (sign == SIGN_CONTENT_FOLDER) folder = path_parent(folder.text);
            if (!root || strlen(folder.text) < strlen(root))
                root = arena_copy_text(arena, folder.text);
        }
    return root;
}

/* Returns the entry's name within the mod, or NULL if it lies outside. */
static const char *name_within(const Walk *walk, const ContainerEntry *entry) {
    if (!walk->root) return NULL;
    const size_t length = strlen(walk->root);
    return strncmp(entry->name, walk->root, length) == 0 ? entry->name + length : NULL;
}

static Fate fate_of(const Walk *walk, const ContainerEntry *entry) {
    const char *within = name_within(walk, entry), *name = within ? within : entry->name;
    const Path original =
        path_format("%s%s", within ? walk->root : "", without_copy_marks(name).text);
    const bool is_copy = !text_equal_any_case(original.text, entry->name) &&
                         map_get(&walk->names, key_of(original.text));
    if (is_copy || is_litter(name)) return FATE_LITTER;
    return within && entry->kind != ENTRY_FOLDER && strchr(name, '/') == strrchr(name, '/')
               ? FATE_READ
               : FATE_STRAY;
}

/* Checks the sizes that the container states, so that a mod that is too large is never read. */
static bool is_within_limits(const Walk *walk) {
    const Container *container = walk->container;
    uint64_t bytes = 0;
    int files = 0;
    for (const ContainerEntry *entry = container->entries;
         entry < container->entries + container->count; entry++) {
        if (fate_of(walk, entry) != FATE_READ) continue;
        bytes += entry->size > PACKAGE_MAX_BYTES ? PACKAGE_MAX_BYTES + 1 : entry->size;
        files++;
    }
    if (bytes <= PACKAGE_MAX_BYTES && files <= PACKAGE_MAX_FILES) return true;
    problems_error(container->problems, (Place){container->path, 0, 0},
                   "unpacked, this mod is larger than the limit of %d MB and %d files",
                   PACKAGE_MAX_BYTES >> 20, PACKAGE_MAX_FILES);
    return false;
}

static bool lies_in_other_mod(const Walk *walk, const char *name) {
    for (Path folder = path_parent(name); *folder.text; folder = path_parent(folder.text))
        if (walk->root && strcmp(folder.text, walk->root) != 0 &&
            map_get(&walk->names, key_of(path_format("%s" PACKAGE_MANIFEST, folder.text).text)))
            return true;
    return false;
}

static Source keep_source(const char *name, const Bytes *contents, Arena *arena) {
    void *data = arena_alloc(arena, 1, contents->size);
    return (Source){name, memcpy(data, bytes_as_text(contents), contents->size), contents->size};
}

static void add_entry(const Walk *walk, const ContainerEntry *entry, Package *package,
                      Arena *arena) {
    const Fate fate = fate_of(walk, entry);
    if (fate == FATE_LITTER) return;
    const char *within = name_within(walk, entry),
               *name = arena_copy_text(arena, lower_case(within ? within : entry->name).text),
               *path = container_place(walk->container, entry->name, arena).file;
    Bytes contents = {0};
    if (fate == FATE_STRAY)
        package->strays[package->stray_count++] = (StrayFile){
            name, path, within ? NULL : walk->root, lies_in_other_mod(walk, entry->name)};
    else if (container_read(walk->container, entry, &contents))
        package->files[package->count++] = (PackageFile){name, keep_source(path, &contents, arena)};
    bytes_release(&contents);
}

static void report_no_mod(const Container *container) {
    for (int i = 0; i < container->count; i++) {
        const char *name = container->entries[i].name;
        const Path file = lower_case(path_file_name(name).text);
        const char *dot = strrchr(file.text, '.');
        const bool is_packed = dot && (strcmp(dot, ".zip") == 0 || is_other_archive(dot));
        if (is_litter(name) || (!is_packed && strncmp(file.text, "mod.", 4) != 0)) continue;
        problems_error(container->problems, (Place){container->path, 0, 0},
                       "there is no " PACKAGE_MANIFEST " here, but there is \"%s\"; %s", name,
                       is_packed ? "if that is the mod, take it out" : "rename that");
        return;
    }
    problems_error(container->problems, (Place){container->path, 0, 0},
                   "there is no " PACKAGE_MANIFEST
                   " here, and no folder such as sprites/, lang/ or "
                   "a game's, so this is not a mod");
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const PackageFile *)left)->name, ((const PackageFile *)right)->name);
}

static Package read_container(const Container *container, Schemas games, Arena *arena) {
    Walk walk = {.container = container, .games = games};
    for (int i = 0; i < container->count; i++) {
        const uint64_t key = key_of(container->entries[i].name);
        if (!map_get(&walk.names, key)) map_put(&walk.names, key, &container->entries[i]);
    }
    Package package = {.files = ARENA_ARRAY(arena, PackageFile, container->count),
                       .strays = ARENA_ARRAY(arena, StrayFile, container->count)};
    walk.root = find_root(&walk, arena);
    if (!walk.root) report_no_mod(container);
    if (!walk.root || is_within_limits(&walk))
        for (int i = 0; i < container->count; i++)
            add_entry(&walk, &container->entries[i], &package, arena);
    map_release(&walk.names);
    sort_stable(package.files, package.count, sizeof(PackageFile), by_name);
    for (int i = 1; i < package.count; i++)
        if (by_name(&package.files[i - 1], &package.files[i]) == 0)
            problems_error(container->problems, (Place){package.files[i].source.name, 0, 0},
                           "this name stands twice, if letter case is ignored");
    return package;
}

bool is_other_archive(const char *path) {
    static const char *const EXTENSIONS[] = {".7z",  ".bz2", ".gz", ".rar",
                                             ".tar", ".tgz", ".xz", ".zst"};
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < COUNT_OF(EXTENSIONS); i++)
        if (text_equal_any_case(dot, EXTENSIONS[i])) return true;
    return false;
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

static Package package_of_source(Source source, Arena *arena) {
    PackageFile *file = ARENA_NEW(arena, PackageFile);
    *file = (PackageFile){PACKAGE_MANIFEST, source};
    return (Package){.files = file, .count = 1};
}

static Package read_single_file(const char *path, Arena *arena, Problems *problems) {
    Package package = {0};
    Bytes contents = {0};
    Error error;
    if (file_exists(path) && is_other_archive(path))
        problems_error(problems, (Place){path, 0, 0},
                       "the game cannot read this kind of archive; " MAKE_ORDINARY_ZIP);
    else if (file_read(path, SOURCE_MAX_BYTES, &contents, &error))
        package =
            package_of_source(keep_source(arena_copy_text(arena, path), &contents, arena), arena);
    else
        problems_error(problems, (Place){path, 0, 0}, "%s", error.message);
    bytes_release(&contents);
    return package;
}

Package package_open(const char *path, Schemas games, Arena *arena, Problems *problems) {
    Path trimmed = path_format("%s", path);
    for (size_t end = strlen(trimmed.text); end > 1 && strchr("/\\", trimmed.text[end - 1]);)
        trimmed.text[--end] = '\0';
    const bool is_folder = folder_exists(path);
    if (!is_folder && !(file_exists(path) && is_zip(path)))
        return read_single_file(trimmed.text, arena, problems);
    const int errors = problems->errors;
    Container container =
        (is_folder ? container_open_folder : container_open_zip)(trimmed.text, problems);
    const Package package =
        problems->errors == errors ? read_container(&container, games, arena) : (Package){0};
    container_close(&container);
    return package;
}

Package package_of_text(const char *name, const char *text, Arena *arena) {
    return package_of_source((Source){name, text, strlen(text)}, arena);
}

const Source *package_find(const Package *package, const char *name) {
    const PackageFile key = {.name = name};
    const PackageFile *file =
        package->count ? bsearch(&key, package->files, (size_t)package->count, sizeof key, by_name)
                       : NULL;
    return file ? &file->source : NULL;
}

bool package_uses_file(const Package *package, Schemas games, const char *path) {
    for (const PackageFile *file = package->files; file < package->files + package->count; file++)
        if ((strcmp(file->name, PACKAGE_MANIFEST) == 0 ||
             is_content_folder(games, file_name_split(file->name).folder.text)) &&
            paths_are_one_file(path, file->source.name))
            return true;
    return false;
}

bool package_has_assets(const Package *package) {
    for (int i = 0; i < package->count; i++)
        if (is_asset_folder(file_name_split(package->files[i].name).folder.text)) return true;
    return false;
}
