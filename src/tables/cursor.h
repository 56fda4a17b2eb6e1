/* Edits the members of a JSON object in the order of their keys. A patch is sorted as its target is
 * (see json.h), so one pass over each is enough to merge them. */
#pragma once

#include "tables/json.h"

/* Each call must give a key that is not below that of the call before. */
typedef struct Cursor {
    cJSON *object;
    cJSON *at; /* The first member whose key is not below the last key given, or NULL. */
} Cursor;

static inline Cursor cursor_on(cJSON *object) {
    return (Cursor){object, object && cJSON_IsObject(object) ? object->child : NULL};
}

/* Returns the member with that key, or NULL. */
cJSON *cursor_find(Cursor *cursor, const char *key);
/* Takes ownership of `value`, and stores it under `key` with the source location of `patch`. */
cJSON *cursor_put(Cursor *cursor, const char *key, const cJSON *patch, cJSON *value);
/* Stores a copy of `patch` under its key, or if it is null, deletes the member. A null that deletes
 * nothing is stored. Binding treats it as absent, but can still report that its key is misspelt. */
void cursor_set(Cursor *cursor, const cJSON *patch);
/* Returns the object with the key of `patch`, and first stores an empty one if there is none. It
 * gets the source location of `patch`, so that errors point at the last file that changed it. */
cJSON *cursor_open(Cursor *cursor, const cJSON *patch);
