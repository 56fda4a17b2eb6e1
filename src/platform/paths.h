/* String operations on paths. Nothing here touches the disk. */
#pragma once

#include <stddef.h>

#include "base/macros.h"

typedef struct Path {
    char text[4200];
} Path;

PRINTF_LIKE(1, 2) Path path_format(const char *format, ...);

#ifdef _WIN32
/* A path in UTF-16, for the Windows API. */
typedef struct WidePath {
    wchar_t text[sizeof(Path)];
} WidePath;

WidePath path_widen(const char *path);
#endif

/* Returns the path without its last component. The result ends in a separator or is empty. */
Path path_parent(const char *path);
/* Returns the path's last component, without any trailing separator. */
Path path_file_name(const char *path);

/* Returns the path with ".backup" appended. */
Path backup_of(const char *path);
