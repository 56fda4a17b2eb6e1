/* The errors for keys that name no field. Each says what to write instead. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* `key` is a member of an object that `desc` describes, and is none of its fields. */
void report_unknown_key(const StructDesc *desc, const JsonPath *key);

/* `list` is the value of a FIELD_LEVELS field. If it is written as a JSON list, or as one entry
 * with no key, this reports a single error and returns true. */
bool report_entries_without_keys(const Field *field, const JsonPath *list);
