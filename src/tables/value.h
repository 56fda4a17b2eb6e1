/* Reads single JSON values according to their field descriptors. For an invalid value, each
 * function reports the error and returns the field's default. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* Reads a number, flag, choice or colour. For a FIELD_WEIGHTS field, it reads one weight. */
double value_number(const JsonPath *path, const Field *field);
/* Whether the value is a string that is not just a number. Where formulas are allowed, it is one.
 */
bool value_is_formula(const cJSON *value);
/* Reads text, a name or a reference's id. The result is owned by the JSON tree. A name or id is
 * trimmed and lower-cased in place. */
const char *value_text(const JsonPath *path, const Field *field);

/* An id has only lower-case ASCII letters, digits, _ and -, so that it is safe as a file name on
 * every system. */
bool is_valid_id(const char *id);
