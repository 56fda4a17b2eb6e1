/* Listing folders. Paths are UTF-8 on every system. */
#pragma once

#include <stdint.h>

#include "base/arena.h"

typedef enum EntryKind { ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK, ENTRY_OTHER } EntryKind;

typedef struct FolderEntry {
    const char *name;
    EntryKind kind;
    uint64_t size;
    uint64_t stamp; /* Changes whenever the file is saved. */
} FolderEntry;

typedef struct Listing {
    FolderEntry *entries;
    int count;
} Listing;

/* Sorted by name, so that nothing depends on the file system's order. Names that begin with a dot
 * are left out. Empty if the folder cannot be read. The result lives in the arena. */
Listing folder_list(const char *path, Arena *arena);
/* Changes whenever the file, or any file a few folders deep beneath the folder, is saved, added or
 * removed. */
uint64_t path_stamp(const char *path);
