/* Parses JSON into cJSON trees that record the source location of every value.
 *
 * Keys are lower-cased and each object's members are sorted by key. Later code therefore does not
 * depend on letter case or on the order within a file, and two objects merge in one pass. */
#pragma once

#include <cJSON.h>

#include "tables/scan.h"
#include "tables/source.h"

/* Reads any number of files, and can give the source location of any value from them, or of a copy
 * of one. Set the first two members, zero the rest, and call json_reader_release when done. */
typedef struct JsonReader {
    Problems *problems;
    bool any_member_count; /* Lifts the SCAN_MAX_MEMBERS limit on an object's size. */
    Spots spots;
    Arena file_names;
} JsonReader;

/* Returns a tree that the caller must cJSON_Delete, or NULL after reporting an error. */
cJSON *json_read(JsonReader *reader, const Source *source);

/* Each value's `valueint` is reused to hold the index of its Spot. cJSON truncates and saturates
 * that field, so it is useless for numbers anyway, and cJSON_Duplicate copies it. */
static inline int json_spot_index(const cJSON *value) {
    return value->valueint;
}

/* Gives `to` the source location of `from`. */
static inline void json_copy_spot(cJSON *to, const cJSON *from) {
    to->valueint = from->valueint;
}

Spot json_spot(const JsonReader *reader, const cJSON *value);

static inline bool json_is_from_this_mod(const JsonReader *reader, const cJSON *value) {
    return json_spot_index(value) >= reader->spots.mod_start;
}

/* Whether the value is in the mod that is being checked, and not in earlier mods, the shipped files
 * or a replay's tables. */
static inline bool json_is_being_checked(const JsonReader *reader, const cJSON *value) {
    return reader->spots.mod_start > 0 && json_is_from_this_mod(reader, value);
}

/* Returns the source location of the byte at `offset` in a string value. */
Place json_place_in_string(const JsonReader *reader, const cJSON *value, int offset);

void json_reader_release(JsonReader *reader);

/* Returns the object {key: value}, which takes ownership of `value` and has its source location. */
cJSON *json_wrap(const char *key, cJSON *value);
/* Inserts `item`, whose key is already set, before the member `next`, or last if `next` is NULL. */
void json_insert(cJSON *object, cJSON *next, cJSON *item);
/* Returns the member, or NULL unless `object` is an object with that key. The search is linear. */
cJSON *json_member(const cJSON *object, const char *key);
/* Returns the item of a list that follows `item`, or the first if `item` is NULL. A value that is
 * not a list counts as a list of one, unless it is null or absent. */
const cJSON *json_next_item(const cJSON *list, const cJSON *item);
/* Returns the value's type as it is worded in messages: "a list", "text" and so on. */
const char *json_kind(const cJSON *value);

/* Appends `text` as a JSON string. */
void json_put_string(Bytes *out, const char *text);
