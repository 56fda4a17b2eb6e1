/* Applies patches to JSON trees: JSON Merge Patch (RFC 7386), extended with the `like` key, which
 * starts a row as a copy of another. */
#pragma once

#include "tables/report.h"

/* Merges `patch` into `target` without changing `patch`. A null that deletes nothing is kept in
 * `target`. Binding treats it as absent, but can still report that its key is misspelt. */
void merge_patch(cJSON *target, const cJSON *patch);

/* Merges a patch into one table's rows, and resolves `like`. Every value that `like` copies is
 * deducted from `*copies_left`, so that a small mod cannot expand into a huge one. */
void merge_rows(cJSON *rows, const JsonPath *patch, int *copies_left);

/* Reports a note for each value from an earlier mod that the patch is about to override. Values
 * whose Spot index is below `first_spot` are shipped ones, and get no note. */
void note_overrides(const cJSON *target, const JsonPath *patch, int first_spot);
/* Reports a note for each row of a table's patch whose id an earlier mod has added to `rows`.
 * `shipped` holds the table's rows from before any mod. */
void note_shared_ids(const cJSON *rows, const JsonPath *patch, const cJSON *shipped,
                     int first_spot);
/* Removes the nulls that merging kept. */
void drop_nulls(cJSON *object);
