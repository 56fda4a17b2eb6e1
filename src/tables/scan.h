/* The thin pass before cJSON, which keeps no positions and explains no mistakes. This one checks
 * the grammar, applies the limits, and notes where each value stands. */
#pragma once

#include "tables/problems.h"

enum { SCAN_MAX_DEPTH = 64, SCAN_MAX_VALUES = 1000000, SCAN_MAX_MEMBERS = 10000 };

/* Where a value and its key begin. A value without a key has its own place twice. */
typedef struct Spot {
    Place key, value;
} Spot;

/* Owns `items`, to be released with free(). */
typedef struct Spots {
    Spot *items;
    int count, capacity;
    int mod_start; /* The first of the mod being read, whose files share the limit on values. */
} Spots;

/* Checks decoded text, and blanks its comments, trailing commas and unusual spaces so that strict
 * JSON is left. Appends one Spot per value, in the order the values begin. Stops at the first
 * mistake. */
bool scan_json(const char *file, char *text, int max_members, Spots *spots, Problems *problems);
