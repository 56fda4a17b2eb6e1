/* Locates the files shipped with the game, and the folder for the player's files. */
#pragma once

#include "platform/paths.h"

/* Returns the path of a shipped folder such as "data", or "" if it is not found. The search starts
 * at the executable, so it works from any working directory and through a symbolic link. */
Path path_shipped(const char *name);
/* Returns the system's per-user data folder for the game, or "" if there is none. */
Path path_user_folder(void);
