/* Applies patches: JSON Merge Patch (RFC 7386), and `like` on top of it. */
#pragma once

#include "tables/report.h"

/* Merges one object into another, leaving `patch` as it is. A null that deletes nothing is kept in
 * `target`, where binding treats it as absent but can still tell that its key is misspelt. */
void merge_patch(cJSON *target, const cJSON *patch);

/* Merges a patch of one table's rows, in which a row may be `like` another. Copying counts down
 * the values left, so that a small mod cannot swell into a huge one. */
void merge_rows(cJSON *rows, const JsonPath *patch, int *copies_left);

/* Notes each value that the patch is about to change, if a value read from `first_spot` on set it.
 */
void note_overrides(const cJSON *target, const JsonPath *patch, int first_spot);
/* Removes the nulls that merging kept. */
void drop_nulls(cJSON *object);
