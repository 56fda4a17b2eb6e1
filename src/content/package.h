/* A mod's files, read entirely into memory from a single JSON file, a folder or a zip. Nothing
 * outside the mod is ever read: symbolic links, absolute paths and paths with .. are rejected. */
#pragma once

#include "base/error.h"
#include "tables/schema.h"
#include "tables/source.h"

enum { PACKAGE_MAX_BYTES = 256 << 20, PACKAGE_MAX_FILES = 20000 };

#define PACKAGE_MANIFEST "mod.json"

typedef struct PackageFile {
    const char *name; /* The path within the mod, in lower case: "sprites/icon.png". */
    Source source;    /* `source.name` is the full path, for messages. */
} PackageFile;

/* A file or folder that lies where no file of a mod can, so it was not read. */
typedef struct StrayFile {
    const char *name, *path; /* As `name` and `source.name` are in a PackageFile. */
    /* If it lies beside the mod's own folder, the path of that folder. Otherwise NULL. */
    const char *beside;
    bool is_other_mod; /* It lies in a folder with another mod.json. */
} StrayFile;

/* Its memory belongs to the arena that it was opened with. Files are sorted by name. Litter (see
 * litter.h) is in neither list. */
typedef struct Package {
    PackageFile *files;
    int count;
    StrayFile *strays;
    int stray_count;
} Package;

/* The games whose tables a mod may patch. Each has a folder in a mod, named by its id. */
typedef struct Schemas {
    const Schema *const *items;
    int count;
} Schemas;

/* Opens a mod. If it reports an error, the package may be missing files. A mod that is a single
 * JSON file becomes a package with that file as its mod.json. A folder or zip may hold the mod
 * itself, or a folder that does. */
Package package_open(const char *path, Schemas games, Arena *arena, Problems *problems);
Package package_of_text(const char *name, const char *text, Arena *arena);

/* Returns the file with that lower-case name, or NULL. */
const Source *package_find(const Package *package, const char *name);

/* Whether the path leads, by any spelling, to the mod.json or to a file in a folder that the game
 * reads. */
bool package_uses_file(const Package *package, Schemas games, const char *path);

/* Whether it has any sprites, sounds or music. */
bool package_has_assets(const Package *package);
/* Whether a mod's folder of that name holds sprites, sounds or music. */
bool is_asset_folder(const char *name);
/* Whether the name ends as that of an archive other than a zip does. */
bool is_other_archive(const char *path);
#define MAKE_ORDINARY_ZIP "unpack it, and make an ordinary zip (with Deflate compression)"
