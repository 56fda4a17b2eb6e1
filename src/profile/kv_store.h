/* Whole numbers and texts by name. A zeroed KeyValueStore is empty, and is kept nowhere. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "platform/paths.h"

typedef struct KeyValueEntry {
    const char *name; /* in lower case */
    int64_t value;
    const char *text; /* NULL for a number */
} KeyValueEntry;

typedef struct KeyValueStore {
    KeyValueEntry *entries;
    int count, capacity;
    Arena names;

    Path path; /* Empty if it is not to be saved. */
    int version;
} KeyValueStore;

void kv_store_release(KeyValueStore *store);

/* One that was never set is 0. */
int64_t kv_store_get(const KeyValueStore *store, const char *name);
int64_t kv_store_get_or(const KeyValueStore *store, const char *name, int64_t default_value);
void kv_store_set(KeyValueStore *store, const char *name, int64_t value);
/* One that was never set is "". */
const char *kv_store_text(const KeyValueStore *store, const char *name);
void kv_store_set_text(KeyValueStore *store, const char *name, const char *text);
/* Removes all whose names begin so, but for any that `is_spared` says to. That may be NULL. */
void kv_store_forget(KeyValueStore *store, const char *prefix,
                     bool (*is_spared)(const void *context, const char *name), const void *context);
