#include "content/mods.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/media.h"
#include "content/phrasebook.h"
#include "platform/paths.h"
#include "tables/value.h"

size_t mod_extension_length(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (text_equal_any_case(dot, ".json") || text_equal_any_case(dot, ".zip"))
               ? strlen(dot)
               : 0;
}

LoadedMod mod_open(Mod request, Arena *arena, Problems *problems) {
    const int errors = problems->errors;
    LoadedMod mod = {.request = request, .report = ""};
    mod.package = request.text ? package_of_text(request.path, request.text, arena)
                               : package_open(request.path, arena, problems);
    mod.broken = problems->errors > errors;
    const Source *manifest = package_find(&mod.package, PACKAGE_MANIFEST);
    mod.manifest = manifest_read(manifest ? manifest : &(Source){request.path, "{}", 2}, arena);
    char *stem = printable_copy(arena, path_file_name(request.path).text);
    stem[strlen(stem) - mod_extension_length(stem)] = '\0';
    if (!*mod.manifest.name) mod.manifest.name = arena_copy_text(arena, stem);
    text_lower(stem);
    if (!*mod.manifest.id) mod.manifest.id = stem;
    return mod;
}

/* Returns the index of the mod with that id, or -1. If several share it, an enabled one wins. */
static int find_mod(const LoadedMod *mods, int count, const char *id) {
    int found = -1;
    for (int i = 0; i < count; i++)
        if (strcmp(mods[i].manifest.id, id) == 0 && (found < 0 || mods[found].request.disabled))
            found = i;
    return found;
}

static int *place_after_requirements(const LoadedMod *mods, int count, int index, bool *seen,
                                     int *order) {
    if (index < 0 || seen[index]) return order;
    seen[index] = true;
    const Manifest *manifest = &mods[index].manifest;
    for (int i = 0; i < manifest->requirement_count; i++)
        order = place_after_requirements(
            mods, count, find_mod(mods, count, manifest->requirements[i].id), seen, order);
    *order = index;
    return order + 1;
}

void mods_order(const LoadedMod *mods, int count, int *order) {
    bool *seen = memory_alloc((size_t)count, sizeof(bool));
    for (int i = 0; i < count; i++) order = place_after_requirements(mods, count, i, seen, order);
    free(seen);
}

void mod_check_requirements(const LoadedMod *mod, const LoadedMod *mods, int count,
                            Problems *problems) {
    for (int i = 0; i < mod->manifest.requirement_count && problems_want_detail(problems); i++) {
        const Requirement *needed = &mod->manifest.requirements[i];
        const int found = find_mod(mods, count, needed->id);
        if (found >= 0 && mods[found].applied) continue;
        Suggestion suggestion = {.word = needed->id};
        for (int other = 0; found < 0 && other < count; other++)
            suggestion_consider(&suggestion, mods[other].manifest.id);
        const char *state = found < 0                      ? "is missing"
                            : mods[found].request.disabled ? "is disabled"
                            : mods[found].broken           ? "has errors"
                                                           : "in turn requires this one: a cycle";
        problems_error(problems, needed->place, "requires: the mod \"%.60s\" %s%s", needed->id,
                       state, format_suggestion(&suggestion).text);
    }
}

/* For example, "sprites/hero.step.png" splits into sprites, hero, hero.step and png. */
typedef struct NameParts {
    ShortString folder, stem, name, extension;
} NameParts;

static NameParts split(const char *path) {
    const char *slash = strchr(path, '/'), *file = slash ? slash + 1 : path,
               *dot = strrchr(file, '.');
    return (NameParts){short_string("%.*s", slash ? (int)(slash - path) : 0, path),
                       short_string("%.*s", (int)strcspn(file, "."), file),
                       short_string("%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file),
                       short_string("%s", dot ? dot + 1 : "")};
}

static bool part_is(ShortString part, const char *text) {
    return strcmp(part.text, text) == 0;
}

/* Validates an asset file. Returns false if the game does not use the file. */
static bool check_asset(const Package *package, const PackageFile *file, Problems *problems) {
    const NameParts parts = split(file->name);
    const bool is_audio = part_is(parts.folder, "sounds") || part_is(parts.folder, "music"),
               is_sprite = part_is(parts.folder, "sprites");
    if (!is_valid_id(parts.stem.text)) return false;
    if (is_sprite && part_is(parts.extension, "png")) {
        const Path sheet = path_format("sprites/%s.json", parts.stem.text);
        media_check_sprite(&file->source, package_find(package, sheet.text), problems);
    } else if (is_audio && (part_is(parts.extension, "ogg") || part_is(parts.extension, "wav"))) {
        media_check_sound(&file->source, part_is(parts.folder, "music"), problems);
    } else if (part_is(parts.folder, "lang") && part_is(parts.extension, "json")) {
        phrasebook_check(&file->source, problems);
    } else {
        return is_sprite && part_is(parts.extension, "json") &&
               package_find(package, path_format("sprites/%s.png", parts.name.text).text);
    }
    return true;
}

/* A mod may keep notes and art sources anywhere, but an unused file that looks meant for the game
 * gets a warning. */
static void warn_if_misplaced(const PackageFile *file, Problems *problems) {
    static const char *const USED[] = {"json", "png", "ogg", "wav"};
    const NameParts parts = split(file->name);
    bool misplaced = part_is(parts.folder, "sprites") || part_is(parts.folder, "sounds") ||
                     part_is(parts.folder, "music") || strstr(file->name, ".json.");
    for (int i = 0; i < COUNT_OF(USED); i++) misplaced |= part_is(parts.extension, USED[i]);
    if (misplaced && !part_is(parts.extension, "svg") && !strstr(file->name, "schema"))
        problems_warn(
            problems, (Place){file->source.name, 0, 0},
            "this file is not read; a mod holds GAME/TABLE.json, sprites/NAME.png, and NAME.ogg or "
            "NAME.wav in sounds/ and music/, with names of letters, digits, _ and -");
}

void mod_merge(const LoadedMod *mod, Document *document, const Schema *const *schemas,
               int schema_count, Problems *problems) {
    const Package *package = &mod->package;
    document_add_mod(document, package_find(package, PACKAGE_MANIFEST));
    for (const PackageFile *file = package->files; file < package->files + package->count; file++) {
        const NameParts parts = split(file->name);
        const Schema *schema = NULL;
        for (int i = 0; i < schema_count; i++)
            if (part_is(parts.folder, schemas[i]->id) && part_is(parts.extension, "json"))
                schema = schemas[i];
        if (schema)
            document_add_table(document, schema, parts.name.text, &file->source);
        else if (strcmp(file->name, PACKAGE_MANIFEST) != 0 && !check_asset(package, file, problems))
            warn_if_misplaced(file, problems);
    }
}
