/* Generates the JSON Schema for mod files from the field descriptors. */
#pragma once

#include "base/bytes.h"
#include "tables/schema.h"

/* Appends the schema to `out`. A mod is a patch, so no field is required and every value may be
 * null. Properties that JSON Schema cannot express use extension keys that begin with "x-". */
void describe_mods(const Schema *const *schemas, int count, bool indented, Bytes *out);
