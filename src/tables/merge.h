/* Applies a patch to the rows of one table. patch.h says how a row's fields are patched. This adds
 * `like`, which starts a row as a copy of another, and wildcards and optional patches for rows. */
#pragma once

#include "tables/patch.h"

/* Returns a copy of a table's patch without the optional rows that `rows` lacks. */
cJSON *without_absent_rows(const Field *table, cJSON *rows, const JsonPath *patch);

/* The "*" rows of all of a mod's patches on one table. Every row gets each of them once, before the
 * patches that name it: a row that was there from merge_wildcards, a new one from merge_rows, and a
 * copy from the row that it is like. */
typedef struct Wildcards {
    const JsonPath *items;
    int count;
} Wildcards;

void merge_wildcards(const Patcher *patcher, const Field *table, cJSON *rows, Wildcards wildcards);
/* Merges the named rows of a patch, which is an object, and resolves `like`. */
void merge_rows(const Patcher *patcher, const Field *table, cJSON *rows, const JsonPath *patch,
                Wildcards wildcards);

/* Reports a note for each value from an earlier mod that the patch is about to override. Values
 * whose Spot index is below `first_spot` are shipped ones, and get no note. */
void note_overrides(const cJSON *old, const JsonPath *patch, int first_spot);
/* Reports a note for each row of a table's patch whose id an earlier mod has added to `rows`.
 * `shipped` holds the table's rows from before any mod. */
void note_shared_ids(const cJSON *rows, const JsonPath *patch, const cJSON *shipped,
                     int first_spot);
/* Removes the nulls that merging kept. */
void drop_nulls(cJSON *object);
