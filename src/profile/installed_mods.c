#include "profile/installed_mods.h"

#include <string.h>

#include "base/memory.h"
#include "base/sort.h"
#include "content/litter.h"
#include "platform/files.h"
#include "platform/folders.h"

Path installed_mods_folder(const Profile *profile) {
    return *profile->folder.text ? path_format("%smods", profile->folder.text) : (Path){{0}};
}

static Path setting_name(const char *path, const char *setting) {
    Path name = path_format("mods.%s.%s", path_file_name(path).text, setting);
    text_lower(name.text);
    return name;
}

typedef struct InstalledMod {
    Mod mod;
    int64_t place;
} InstalledMod;

static int by_place(const void *left, const void *right) {
    const int64_t a = ((const InstalledMod *)left)->place, b = ((const InstalledMod *)right)->place;
    return (a > b) - (a < b);
}

/* A mod's name is the player's choice, so a folder or zip counts unless it is the metadata of macOS
 * or of a Synology drive. Any other file is listed too, unless it is litter or a document, so that
 * the player is told why it is not loaded. */
static bool is_listed(const char *path, const char *name) {
    return could_be_a_mod(path)
               ? !text_equal_any_case(name, "__MACOSX") && strcmp(name, "@eaDir") != 0
               : !is_litter(name) && !is_document(name);
}

/* Mods with no saved position in the load order come last, sorted by name. */
Recipe installed_mods_recipe(const Profile *profile, Recipe recipe, Arena *arena) {
    const Path folder = installed_mods_folder(profile);
    Error ignored; /* The folder is created only so that modders can find it. */
    if (profile->worker) folder_make(folder.text, &ignored);
    const Listing listing = *folder.text ? folder_list(folder.text, arena) : (Listing){0};
    InstalledMod *installed = ARENA_ARRAY(arena, InstalledMod, listing.count);
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        const char *path =
            arena_copy_text(arena, path_format("%s/%s", folder.text, listing.entries[i].name).text);
        if (!is_listed(path, listing.entries[i].name)) continue;
        const int64_t place = kv_store_get(&profile->settings, setting_name(path, "place").text);
        installed[count++] = (InstalledMod){
            {path, NULL, true,
             kv_store_get(&profile->settings, setting_name(path, "disabled").text) != 0},
            place ? place : INT64_MAX};
    }
    sort_stable(installed, count, sizeof(InstalledMod), by_place);
    Mod *mods = ARENA_ARRAY(arena, Mod, count + recipe.mod_count);
    for (int i = 0; i < count; i++) mods[i] = installed[i].mod;
    for (int i = 0; i < recipe.mod_count; i++)
        if (!recipe.mods[i].installed) mods[count++] = recipe.mods[i];
    recipe.mods = mods;
    recipe.mod_count = count;
    return recipe;
}

Content *installed_mods_load(const Profile *profile, Recipe recipe) {
    Arena arena = {0};
    recipe = installed_mods_recipe(profile, recipe, &arena);
    Content *content = content_load(&recipe);
    arena_release(&arena);
    return content;
}

void installed_mods_save_order(Profile *profile, const Mod *mods, int count) {
    for (int i = 0; i < count && mods[i].installed; i++) {
        kv_store_set(&profile->settings, setting_name(mods[i].path, "place").text, i + 1);
        kv_store_set(&profile->settings, setting_name(mods[i].path, "disabled").text,
                     mods[i].disabled);
    }
    kv_store_save(&profile->settings, profile->worker);
}

bool installed_mods_place(const Profile *profile, const char *path, Path *target, Error *error) {
    const Path folder = installed_mods_folder(profile), name = path_file_name(path);
    *target = path_format("%s/%s", folder.text, name.text);
    if (!*folder.text) return fail(error, "there is no folder to install mods in");
    if (!profile->worker)
        return fail(error, "another copy of Tidestorm is running; install it there");
    if (is_other_archive(path) && !folder_exists(path))
        return fail(error, "%s: the game cannot read this kind of archive; " MAKE_ORDINARY_ZIP,
                    name.text);
    if (!could_be_a_mod(path))
        return fail(error, "%s: a mod is a .json file, a .zip or a folder", name.text);
    if (file_exists(target->text) || folder_exists(target->text))
        return fail(error, "%s is installed already; remove it from the mods folder first",
                    name.text);
    return folder_make(folder.text, error);
}
