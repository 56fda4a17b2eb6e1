/* Gathers the files of a package, within its limits. Shared by the folder and zip readers. */
#pragma once

#include "content/package.h"
#include "platform/paths.h"

typedef struct Gatherer {
    const char *path; /* of the mod */
    Arena *arena;
    Problems *problems;
    PackageFile *files;
    int count, capacity;
    int admitted;
    uint64_t bytes;
    bool overflowed;
} Gatherer;

/* The path of one of the mod's files, or for "" of the mod itself. */
Path gatherer_path(const Gatherer *gatherer, const char *name);
/* Counts a file against the limits before any is read. Returns false once past one. */
bool gatherer_admit(Gatherer *gatherer, uint64_t size);
/* Lists a file, and returns the room for its bytes. */
void *gatherer_add(Gatherer *gatherer, const char *name, size_t size);
PRINTF_LIKE(3, 4)
void gatherer_refuse(Gatherer *gatherer, const char *name, const char *format, ...);

void gather_zip(Gatherer *gatherer);
