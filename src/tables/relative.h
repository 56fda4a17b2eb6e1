/* Relative patches: {"times": 2, "add": 20} in place of a number multiplies the old value, and then
 * adds to it. If the old value or an operand is a formula, the result is one too. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* Whether the key is "times" or "add". */
bool is_relative_key(const char *key);
/* Whether the value is an object with at least one such key, and no other. */
bool is_relative_patch(const cJSON *value);

/* Returns the new value of a numeric field or of one weight, which the caller owns, or NULL after
 * reporting an error. `old` is a number, or a string that holds a number or a formula. The range is
 * left for binding to check, since a later patch of the same mod may replace the result.
 *
 * `multiplier` is what Schema.multiplier gives for the field. If the result is a formula, a plain
 * old value and a plain `add` are multiplied by it there, so that they count as they did. */
cJSON *relative_apply(const JsonPath *patch, const Field *field, const cJSON *old,
                      const char *multiplier, Spots *spots);
