#include "content/mods.h"

#include <string.h>

#include "base/utf8.h"
#include "content/litter.h"
#include "content/unread_files.h"
#include "platform/files.h"

/* Returns the length of a trailing ".json" or ".zip" in any letter case, or 0 if there is none. */
static size_t extension_length(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (text_equal_any_case(dot, ".json") || text_equal_any_case(dot, ".zip"))
               ? strlen(dot)
               : 0;
}

bool could_be_a_mod(const char *path) {
    return folder_exists(path) || extension_length(path) > 0;
}

static void name_after_file(LoadedMod *mod, Arena *arena) {
    Manifest *manifest = &mod->manifest;
    char *stem = printable_copy(arena, path_file_name(mod->request.path).text);
    stem[strlen(stem) - extension_length(stem)] = '\0';
    mod->states_name = *manifest->name;
    mod->states_id = *manifest->id;
    if (!mod->states_name) manifest->name = arena_copy_text(arena, stem);
    text_lower(stem);
    if (!mod->states_id) manifest->id = stem;
    /* The final slash keeps a dot in the stem from being taken for an extension's. */
    mod->alias =
        mod->states_id
            ? manifest->id
            : arena_copy_text(arena, without_copy_marks(path_format("%s/", stem).text).text);
}

LoadedMod mod_open(Mod request, Schemas games, Arena *arena, Problems *problems) {
    const int errors = problems->errors;
    LoadedMod mod = {.request = request, .report = "", .notes = ""};
    if (request.text)
        mod.package = package_of_text(request.path, request.text, arena);
    else if (!request.installed || could_be_a_mod(request.path) || is_other_archive(request.path))
        mod.package = package_open(request.path, games, arena, problems);
    else
        problems_error(problems, (Place){request.path, 0, 0},
                       "this is not loaded, since a mod is a .json file, a .zip or a folder");
    mod.state = request.disabled            ? MOD_DISABLED
                : problems->errors > errors ? MOD_BROKEN
                                            : MOD_WAITING;
    /* Where no mod was found, the modder needs to know where each file belongs. */
    if (mod.state == MOD_BROKEN && !mod.package.count)
        report_stray_files(&mod.package, games, problems);
    const Source *manifest = package_find(&mod.package, PACKAGE_MANIFEST);
    mod.manifest = manifest_read(manifest ? manifest : &(Source){request.path, "{}", 2}, arena);
    name_after_file(&mod, arena);
    return mod;
}
