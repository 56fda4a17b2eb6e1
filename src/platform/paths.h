/* Paths as text. Nothing here touches the disk. */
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

/* The path without its last part. It ends in a separator, or is empty. */
Path path_parent(const char *path);
/* The last part of a path. */
Path path_file_name(const char *path);

/* FILE.backup */
Path backup_of(const char *path);
