/* Paths, and where the game's own files lie. */
#pragma once

#include "base/macros.h"

typedef struct Path {
    char text[4200];
} Path;

PRINTF_LIKE(1, 2) Path path_format(const char *format, ...);

/* The last part of a path. */
Path path_file_name(const char *path);

/* FILE.backup */
Path backup_of(const char *path);

/* The folder called `name` beside the program, or in one of the few folders above it. This holds
 * from any working directory, and through a link to the program. Empty if there is none. */
Path path_shipped(const char *name);
/* Where this system keeps a player's files for the game. Empty if it has no such place. */
Path path_user_folder(void);
