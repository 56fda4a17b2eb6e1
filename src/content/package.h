/* A mod's files, read entirely into memory from a single JSON file, a folder or a zip. Nothing
 * outside the mod is ever read: symbolic links, absolute paths and paths with .. are rejected. */
#pragma once

#include "base/error.h"
#include "tables/source.h"

enum { PACKAGE_MAX_BYTES = 256 << 20, PACKAGE_MAX_FILES = 20000 };

#define PACKAGE_MANIFEST "mod.json"

typedef struct PackageFile {
    const char *name; /* The path within the mod, in lower case: "sprites/icon.png". */
    Source source;    /* `source.name` is the full path, for messages. */
} PackageFile;

/* Its memory belongs to the arena that it was opened with. Files are sorted by name. */
typedef struct Package {
    PackageFile *files;
    int count;
} Package;

/* Opens a mod. If it reports an error, the package may be missing files. A mod that is a single
 * JSON file becomes a package with that file as its mod.json. */
Package package_open(const char *path, Arena *arena, Problems *problems);
Package package_of_text(const char *name, const char *text, Arena *arena);

/* Returns the file with that lower-case name, or NULL. */
const Source *package_find(const Package *package, const char *name);

/* Copies a mod, provided that it opens without errors. The copy is atomic: it appears complete or
 * not at all. */
bool package_copy(const char *from, const char *to, Error *error);
