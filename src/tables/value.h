/* Reads single JSON values as their descriptors ask. Each reports what is wrong with a bad one,
 * and then returns the field's default. */
#pragma once

#include "tables/field.h"
#include "tables/report.h"

/* A number, flag, choice or colour. For weights, one weight. */
double value_number(const JsonPath *path, const Field *field);
/* Text, a name or a reference's id. The result belongs to the tree. */
const char *value_text(const JsonPath *path, const Field *field);

/* Lower-case ASCII letters, digits, _ and -, so an id is safe as a file name on every system. */
bool is_valid_id(const char *id);
