/* The mods in the player's folder, with the order and the switches that the settings keep. */
#pragma once

#include "content/content.h"
#include "profile/profile.h"

/* Empty if the profile is kept nowhere. */
Path installed_mods_folder(const Profile *profile);
/* Loads the recipe's games with the installed mods, followed by the recipe's mods that are not
 * installed ones. */
Content *installed_mods_load(const Profile *profile, Recipe recipe);

/* Keeps the order and the switches of the installed ones among these. */
void installed_mods_save_order(Profile *profile, const Mod *mods, int count);
/* Copies a mod into the folder. It refuses what is no mod, and never writes over another. */
bool installed_mods_add(const Profile *profile, const char *path, Error *error);
