/* Warnings about tables that are valid but probably not what the author meant. They never apply to
 * the tables in a replay, so later releases are free to make them stricter. */
#pragma once

#include "base/suggestion.h"
#include "tables/adviser.h"

/* Looks up whether a sprite, sound or piece of music exists. If it does not, `has` returns false
 * and fills in the "did you mean" suggestion, unless its word is empty. */
typedef struct AssetIndex {
    bool (*has)(const void *context, const char *folder, const char *name, Suggestion *suggestion);
    const void *context;
} AssetIndex;

/* Warns about stray rows, names that match no asset or row, and values that have no effect. Then
 * calls the schema's own `advise` hook. */
void advise(const Adviser *adviser, AssetIndex assets);
