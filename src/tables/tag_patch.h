/* Adds and removes a row's tags without restating the rest: {"fire": true, "old": null}. */
#pragma once

#include "tables/report.h"

/* Returns the new list of tags, which the caller owns. `old` is a list, a single tag, null or NULL.
 * A tag that is false or null is removed, and "*" then stands for all of the old ones. */
cJSON *tags_patched(const cJSON *old, const JsonPath *patch);
