/* A key-value store of integers and strings, used for settings, progress and run metadata. A number
 * and a text may have the same name. A zeroed KeyValueStore is empty and in memory only;
 * kv_store_file.h loads and saves it. */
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

    Path path; /* The file to save to, or empty if the store is not to be saved. */
    int version;
} KeyValueStore;

void kv_store_release(KeyValueStore *store);

/* Returns 0 for a name that was never set. */
int64_t kv_store_get(const KeyValueStore *store, const char *name);
int64_t kv_store_get_or(const KeyValueStore *store, const char *name, int64_t default_value);
void kv_store_set(KeyValueStore *store, const char *name, int64_t value);
/* Returns "" for a name that was never set. */
const char *kv_store_text(const KeyValueStore *store, const char *name);
void kv_store_set_text(KeyValueStore *store, const char *name, const char *text);
/* Removes every entry whose name starts with `prefix`, except those for which `is_spared` returns
 * true. `is_spared` may be NULL. */
void kv_store_remove_prefix(KeyValueStore *store, const char *prefix,
                            bool (*is_spared)(const void *context, const char *name),
                            const void *context);
