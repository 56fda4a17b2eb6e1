/* Collects the files of a Package, enforcing its size and file-count limits. It is shared by the
 * folder and zip readers. */
#pragma once

#include "content/package.h"
#include "platform/paths.h"

typedef struct PackageBuilder {
    const char *path; /* The path of the mod. */
    Arena *arena;
    Problems *problems;
    PackageFile *files;
    int count, capacity;
    int admitted;
    uint64_t bytes;
    bool overflowed;
} PackageBuilder;

/* Returns the path of one of the mod's files, or of the mod itself if `name` is "". */
Path package_builder_path(const PackageBuilder *builder, const char *name);
/* Counts a file against the limits. Call it for every file before reading any. Returns false once a
 * limit has been exceeded. */
bool package_builder_admit(PackageBuilder *builder, uint64_t size);
/* Adds a file to the list, and returns a buffer of `size` bytes for the caller to fill. */
void *package_builder_add(PackageBuilder *builder, const char *name, size_t size);
PRINTF_LIKE(3, 4)
void package_builder_refuse(PackageBuilder *builder, const char *name, const char *format, ...);

void gather_zip(PackageBuilder *builder);
