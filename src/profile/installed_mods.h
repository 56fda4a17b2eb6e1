/* The mods in the player's folder, with the order and the switches that the settings keep. */
#pragma once

#include "content/content.h"
#include "profile/profile.h"

/* Empty if the profile is kept nowhere. */
Path shelf_folder(const Profile *profile);
/* Loads the recipe's games with the installed mods, followed by the recipe's mods that are not
 * installed ones. */
Content *shelf_load(const Profile *profile, Recipe recipe);

/* Keeps the order and the switches of the installed ones among these. */
void shelf_remember(Profile *profile, const Mod *mods, int count);
/* Copies a mod into the folder. It refuses what is no mod, and never writes over another. */
bool shelf_install(const Profile *profile, const char *path, Error *error);
