/* Warnings about tables that are sound but probably not as meant. Replays never get them, so they
 * are free to grow stricter. */
#pragma once

#include "tables/report.h"
#include "tables/schema.h"

/* Knows the sprites, sounds and music. For one that is missing, `has` fills in the suggestion. */
typedef struct AssetIndex {
    bool (*has)(const void *context, const char *folder, const char *name, Suggestion *suggestion);
    const void *context;
} AssetIndex;

void advise(Tables tables, const JsonPath *game, AssetIndex assets);
