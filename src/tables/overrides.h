/* Tells the player where two mods change the same thing, and which of them wins. */
#pragma once

#include "tables/report.h"

/* Reports a note for each value from an earlier mod that the patch is about to override. Values
 * whose Spot index is below `first_spot` are shipped ones, and get no note. */
void note_overrides(const cJSON *old, const JsonPath *patch, int first_spot);
/* Reports a note for each row of a table's patch whose id an earlier mod has added to `rows`.
 * `shipped` holds the table's rows from before any mod. */
void note_shared_ids(const cJSON *rows, const JsonPath *patch, const cJSON *shipped,
                     int first_spot);
