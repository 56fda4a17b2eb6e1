/* A pass over the text before cJSON parses it, since cJSON records no source locations and gives no
 * useful errors. It checks the syntax, enforces the limits, and records where each value is. */
#pragma once

#include "tables/problems.h"

enum { SCAN_MAX_DEPTH = 64, SCAN_MAX_VALUES = 1000000, SCAN_MAX_MEMBERS = 10000 };

/* The source locations of a value and its key. For a value without a key, the two are the same.
 * Spots are numbered in the order in which they are read, so a value's Spot index also tells which
 * mod wrote it. */
typedef struct Spot {
    Place key, value;
    int decimals; /* For a number with no exponent, how many digits follow its point. */
} Spot;

/* An escape sequence in a string, which takes more columns than the character that it stands for.
 */
typedef struct Escape {
    int spot, column, width;
} Escape;

/* Traces a part of a formula that a relative patch has made back to the operand that it came from,
 * so that an error there has a location. `spot` is the patch's Spot index and `source` the
 * operand's. The operand's text begins `tail` bytes before the end of the formula. */
typedef struct Splice {
    int spot, tail, source;
} Splice;

/* Owns its three arrays, to be released with free(). */
typedef struct Spots {
    Splice *splices;
    int splice_count, splice_capacity;
    Escape *escapes;
    int escape_count, escape_capacity;
    Spot *items;
    int count, capacity;
    /* The index of the current mod's first Spot. All of a mod's files count towards one
     * SCAN_MAX_VALUES limit. */
    int mod_start;
} Spots;

/* Checks decoded text, and overwrites its comments, trailing commas and unusual whitespace with
 * spaces, leaving strict JSON. Appends one Spot per value, in the order in which the values begin.
 * Reports the first error and returns false. */
bool scan_json(const char *file, char *text, int max_members, Spots *spots, Problems *problems);
