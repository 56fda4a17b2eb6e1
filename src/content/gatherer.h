/* Collects the files of a Package, enforcing its size and file-count limits. It is shared by the
 * folder and zip readers. */
#pragma once

#include "content/package.h"
#include "platform/paths.h"

typedef struct Gatherer {
    const char *path; /* The path of the mod. */
    Arena *arena;
    Problems *problems;
    PackageFile *files;
    int count, capacity;
    int admitted;
    uint64_t bytes;
    bool overflowed;
} Gatherer;

/* Returns the path of one of the mod's files, or of the mod itself if `name` is "". */
Path gatherer_path(const Gatherer *gatherer, const char *name);
/* Counts a file against the limits. Call it for every file before reading any. Returns false once a
 * limit has been exceeded. */
bool gatherer_admit(Gatherer *gatherer, uint64_t size);
/* Adds a file to the list, and returns a buffer of `size` bytes for the caller to fill. */
void *gatherer_add(Gatherer *gatherer, const char *name, size_t size);
PRINTF_LIKE(3, 4)
void gatherer_refuse(Gatherer *gatherer, const char *name, const char *format, ...);

void gather_zip(Gatherer *gatherer);
