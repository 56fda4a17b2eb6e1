/* JSON trees that remember where their values stood.
 *
 * Keys are lower-cased and each object's members are sorted by key, so nothing later depends on
 * letter case or on the order within a file, and two objects merge in one pass. */
#pragma once

#include <cJSON.h>

#include "tables/scan.h"
#include "tables/source.h"

/* Reads any number of files, and can place every value in them, copies included.
 * Start it zeroed but for the first two, and end it with json_reader_release. */
typedef struct JsonReader {
    Problems *problems;
    bool any_member_count; /* An object may have more than SCAN_MAX_MEMBERS. */
    Spots spots;
    Arena file_names;
} JsonReader;

/* Returns a tree for the caller to cJSON_Delete, or NULL after reporting why. */
cJSON *json_read(JsonReader *reader, const Source *source);
Spot json_spot(const JsonReader *reader, const cJSON *value);
static inline bool json_is_from_this_mod(const JsonReader *reader, const cJSON *value) {
    return value->valueint >= reader->spots.mod_start;
}

void json_reader_release(JsonReader *reader);

/* Returns {key: value}, which stands where `value` does and owns it. */
cJSON *json_wrap(const char *key, cJSON *value);
/* Links `item`, which has its key, into an object before `next`, or last if that is NULL. */
void json_insert(cJSON *object, cJSON *next, cJSON *item);
/* NULL unless `object` is an object with that key. Takes time in proportion to its size. */
cJSON *json_member(const cJSON *object, const char *key);
/* "a list", "text" and so on, for messages. */
const char *json_kind(const cJSON *value);

/* Appends `text` as a JSON string. */
void json_put_string(Bytes *out, const char *text);
