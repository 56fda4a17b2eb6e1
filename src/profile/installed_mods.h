/* The mods installed in the player's mods folder. The settings store their load order and which of
 * them are disabled. */
#pragma once

#include "content/content.h"
#include "profile/profile.h"

/* Returns "" if the profile is in memory only. */
Path installed_mods_folder(const Profile *profile);
/* Returns the recipe with the installed mods first, followed by any of its own mods that are not
 * marked as installed. The list lives in the arena. */
Recipe installed_mods_recipe(const Profile *profile, Recipe recipe, Arena *arena);
/* Loads that recipe. */
Content *installed_mods_load(const Profile *profile, Recipe recipe);

/* Saves the load order and disabled state of the installed mods, which must come first in
 * `mods`. */
void installed_mods_save_order(Profile *profile, const Mod *mods, int count);
/* Finds where in the mods folder to copy a mod. Fails if the path is not a mod, or if a mod with
 * that name is already installed. */
bool installed_mods_place(const Profile *profile, const char *path, Path *target, Error *error);
