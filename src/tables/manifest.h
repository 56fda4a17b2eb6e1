/* A mod's metadata. It is read before the mod is merged, so that mods can be sorted by their
 * dependencies. */
#pragma once

#include "tables/source.h"

typedef struct Requirement {
    const char *id;
    Place place;
} Requirement;

/* A string that the mod does not set is "". */
typedef struct Manifest {
    const char *id, *name, *version, *author, *description;
    Requirement *requirements;
    int requirement_count;
    bool converts; /* The mod replaces whole tables (a total conversion). */
} Manifest;

/* Skips malformed values silently, since merging the mod reports them later. The result lives in
 * the arena. */
Manifest manifest_read(const Source *source, Arena *arena);
