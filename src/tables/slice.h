/* The part of the document that one mod can affect: the rows that it names or matches, and all the
 * rows that those refer to. Merging and validating a mod on a copy of just that part takes time in
 * proportion to the mod, however many others were loaded before it. A refused mod is undone by
 * deleting the copy. */
#pragma once

#include "tables/json.h"
#include "tables/schema.h"

/* Returns a copy of the part of `whole` that `patches` can affect. `patches` is an array of patches
 * on the whole document. Returns NULL if a part will not do, as when they delete a row to which any
 * other might refer. */
cJSON *slice_copy(const cJSON *whole, const Schema *const *schemas, int count,
                  const cJSON *patches);
/* Moves the rows that `slice` lacks from `whole` into it, which makes it a whole document. */
void slice_complete(cJSON *slice, cJSON *whole, const Schema *const *schemas, int count);
