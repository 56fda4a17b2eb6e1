/* Lists and removes folders, and detects changes to files. Paths are UTF-8 on every system. */
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"

typedef enum EntryKind { ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK, ENTRY_OTHER } EntryKind;

typedef struct FolderEntry {
    const char *name;
    EntryKind kind;
    uint64_t size;
    uint64_t stamp; /* A fingerprint that changes whenever the file is saved. */
    int64_t time;   /* When it was last saved, as a wall_time. */
} FolderEntry;

typedef struct Listing {
    FolderEntry *entries;
    int count;
} Listing;

/* Lists a folder's entries, sorted by name so that nothing depends on the file system's order.
 * Names that begin with a dot are left out. The listing is allocated in the arena, and is empty if
 * the folder cannot be read. */
Listing folder_list(const char *path, Arena *arena);
/* Removes the folder and all that is in it. A link is removed, and what it leads to is kept.
 * Succeeds if the folder does not exist. */
bool folder_remove(const char *path, Error *error);
/* Returns a fingerprint that changes whenever the file is saved, added or removed. For a folder, it
 * covers the files in it and in two levels of subfolders. */
uint64_t path_fingerprint(const char *path);
