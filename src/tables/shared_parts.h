/* Keeps the JSON Schema of a mod small, by describing each repeated object once. */
#pragma once

#include <cJSON.h>

/* Finds the objects within rows, such as `stats`, that have the same fields in several places.
 * Each moves to the schema's "definitions", under the name of the first field that holds it, and
 * its places refer to it with "$ref". */
void share_repeated_parts(cJSON *schema);
