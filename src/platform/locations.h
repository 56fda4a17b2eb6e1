/* Where the game's own files and the player's are. */
#pragma once

#include "platform/paths.h"

/* The game's own folder of that name. It is found from the program's location, so it works from any
 * working directory and through a link. Empty if there is none. */
Path path_shipped(const char *name);
/* Where this system keeps a player's files for the game. Empty if it has no such place. */
Path path_user_folder(void);
