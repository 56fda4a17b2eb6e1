/* The mods installed in the player's mods folder. The settings store their load order and which of
 * them are disabled. */
#pragma once

#include "content/content.h"
#include "profile/profile.h"

/* Returns "" if the profile is in memory only. */
Path installed_mods_folder(const Profile *profile);
/* Loads the recipe's games with the installed mods first, followed by any of the recipe's own mods
 * that are not marked as installed. */
Content *installed_mods_load(const Profile *profile, Recipe recipe);

/* Saves the load order and disabled state of the installed mods, which must come first in
 * `mods`. */
void installed_mods_save_order(Profile *profile, const Mod *mods, int count);
/* Copies a mod into the mods folder. Fails if the path is not a mod, or if a mod with that name is
 * already installed. */
bool installed_mods_add(const Profile *profile, const char *path, Error *error);
