/* Reports problems in a JSON tree, each with its source location and its path, such as
 * tide.heroes.warden. */
#pragma once

#include "tables/json.h"

/* A value and the chain of keys that leads to it from the root. Each JsonPath points to its parent,
 * and they live on the stack of the code that walks the tree. */
typedef struct JsonPath {
    const struct JsonPath *up;
    const char *key;
    const cJSON *value; /* NULL if the key is absent. A problem is then located at the parent. */
    const JsonReader *reader;
} JsonPath;

JsonPath json_path_root(const JsonReader *reader, const cJSON *root);
JsonPath json_path_to(const JsonPath *up, const cJSON *member);
JsonPath json_path_to_key(const JsonPath *up, const char *key);

/* Whether the value is present and is not null. */
bool json_path_is_set(const JsonPath *path);
/* Returns whether the value is an object. Reports an error if it is set to anything else. */
bool json_path_expect_object(const JsonPath *path, const char *example);

/* report_value reports an error located at the value, and report_key one located at its key.
 * Warnings and notes are located at the key. */
PRINTF_LIKE(2, 3) void report_value(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_key(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_warning(const JsonPath *path, const char *format, ...);
PRINTF_LIKE(2, 3) void report_note(const JsonPath *path, const char *format, ...);
/* Reports a problem at the byte `offset` of a string value. */
PRINTF_LIKE(4, 5)
void report_in_string(const JsonPath *path, Severity severity, int offset, const char *format, ...);
/* Reports an error in one field of one row, for a game's own checks. Pass NULL as `id` for the
 * rules table, which has no rows. */
PRINTF_LIKE(5, 6)
void report_field(const JsonPath *game, const char *table, const char *id, const char *field,
                  const char *format, ...);
/* Like report_field, but reports a warning. Pass NULL as `field` for the row as a whole. */
PRINTF_LIKE(5, 6)
void report_advice(const JsonPath *game, const char *table, const char *id, const char *field,
                   const char *format, ...);
