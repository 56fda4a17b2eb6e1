/* Paths, and where the game's own files lie. */
#pragma once

#include <stddef.h>

#include "base/macros.h"

typedef struct Path {
    char text[4200];
} Path;

PRINTF_LIKE(1, 2) Path path_format(const char *format, ...);

#ifdef _WIN32
/* UTF-16, which is what Windows takes. */
typedef struct WidePath {
    wchar_t text[sizeof(Path)];
} WidePath;

WidePath path_widen(const char *path);
#endif

/* The last part of a path. */
Path path_file_name(const char *path);

/* FILE.backup */
Path backup_of(const char *path);

/* The game's own folder of that name, found from where the program lies: so from any working
 * directory, and through a link. Empty if there is none. */
Path path_shipped(const char *name);
/* Where this system keeps a player's files for the game. Empty if it has no such place. */
Path path_user_folder(void);
