/* A mod's metadata: the keys of its main file other than the games. It is read before the mod is
 * merged, so that mods can be sorted by their dependencies. */
#pragma once

#include "base/short_string.h"
#include "base/suggestion.h"
#include "tables/report.h"

typedef enum RelationKind {
    RELATION_REQUIRES,
    RELATION_AFTER,
    RELATION_CONFLICTS,
    RELATION_KIND_COUNT
} RelationKind;

/* One entry under "requires", "after" or "conflicts", such as "core >= 2.0". */
typedef struct Relation {
    RelationKind kind;
    const char *text;       /* The whole entry, in lower case. */
    const char *id, *range; /* Its two parts. The range may be "". */
    Place place;
} Relation;

/* A string that the mod does not set is "". */
typedef struct Manifest {
    const char *id, *name, *version, *author, *description, *url, *license;
    const char *game_version; /* The range of Tidestorm's versions that it is for. */
    Place game_version_place;
    Relation *relations;
    int relation_count;
    bool converts; /* The mod replaces whole tables (a total conversion). */
} Manifest;

/* Skips malformed values silently, since merging the mod reports them later. The result lives in
 * the arena. */
Manifest manifest_read(const Source *source, Arena *arena);
/* If the key of this member of a main file is metadata, it validates the value and returns true.
 * Otherwise it offers the metadata's keys to `suggestion`. */
bool manifest_check_key(const JsonPath *member, Suggestion *suggestion);
/* Adds the metadata's keys to the "properties" of a JSON Schema. */
void manifest_describe(cJSON *properties);

const char *relation_key(RelationKind kind);
/* Returns the text of a version, or "" if `value` is no version. One without quotes keeps its last
 * zeros, so that 1.10 is not 1.1. */
ShortString manifest_version_text(const JsonReader *reader, const cJSON *value);
