/* A folder or a zip, seen as a flat list of entries that can be read one at a time. package.c
 * decides which of them belong to the mod, so that it treats both alike. */
#pragma once

#include "base/error.h"
#include "platform/folders.h"
#include "tables/problems.h"

typedef struct ContainerEntry {
    const char *name; /* Its path within the container, with forward slashes. */
    /* A folder has an entry of its own only if what it holds is not listed. */
    EntryKind kind;
    uint64_t size, index;
} ContainerEntry;

typedef struct Container {
    const char *path;
    ContainerEntry *entries;
    int count, capacity;
    Problems *problems;
    Arena arena;
    struct zip *zip; /* NULL for a folder. */
    Bytes zip_file;
} Container;

/* These report what is wrong, and list what they can. Call container_close after either. */
Container container_open_folder(const char *path, Problems *problems);
Container container_open_zip(const char *path, Problems *problems);
void container_close(Container *container);

/* Appends an entry's contents, or reports an error and returns false. */
bool container_read(const Container *container, const ContainerEntry *entry, Bytes *contents);
/* Returns the place of an entry for a message, or that of the container if `name` is "". The text
 * lives in `arena`. */
Place container_place(const Container *container, const char *name, Arena *arena);
