/* Reports problems in a JSON tree, each with its place and its path, such as tide.heroes.warden. */
#pragma once

#include "tables/json.h"

/* A value and how it was reached. Trails live on the stack of whoever walks the tree. */
typedef struct JsonPath {
    const struct JsonPath *up;
    const char *key;
    const cJSON *value; /* NULL where the tree has none; a problem then stands at the parent. */
    const JsonReader *reader;
} JsonPath;

JsonPath json_path_root(const JsonReader *reader, const cJSON *root);
JsonPath json_path_to(const JsonPath *up, const cJSON *member);
JsonPath json_path_to_key(const JsonPath *up, const char *key);

/* Whether the value is there and is not null. */
bool json_path_is_set(const JsonPath *path);
/* Reports a value that is set and is not an object. Returns whether it is an object. */
bool json_path_expect_object(const JsonPath *path, const char *example);

PRINTF_LIKE(2, 3) void report_value(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_key(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_warning(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_note(const JsonPath *path, const char *format, ...);
/* For a game's own checks: an error in one field of one row. `id` is NULL for the rules. */
PRINTF_LIKE(5, 6)
void report_field(const JsonPath *game, const char *table, const char *id, const char *field,
                  const char *format, ...);
/* The same as a warning. */
PRINTF_LIKE(5, 6)
void report_advice(const JsonPath *game, const char *table, const char *id, const char *field,
                   const char *format, ...);
