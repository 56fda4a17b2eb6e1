#include "profile/kv_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Returns the entry's index, or the index at which to insert it. Entries are sorted with numbers
 * before texts, and then by name. */
static int search_index(const KeyValueStore *store, const char *name, bool is_text, bool *found) {
    int low = 0, high = store->count;
    *found = false;
    while (low < high) {
        const int middle = (low + high) / 2;
        const KeyValueEntry *entry = &store->entries[middle];
        const int kinds = (entry->text != NULL) - is_text,
                  order = kinds ? kinds : strcmp(entry->name, name);
        *found |= order == 0;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const KeyValueEntry *find(const KeyValueStore *store, const char *name, bool is_text) {
    bool found;
    const int index = search_index(store, name, is_text, &found);
    return found ? &store->entries[index] : NULL;
}

static KeyValueEntry *find_or_add(KeyValueStore *store, const char *name, bool is_text) {
    bool found;
    const int index = search_index(store, name, is_text, &found);
    if (found) return &store->entries[index];
    store->entries =
        memory_grow(store->entries, &store->capacity, store->count + 1, sizeof(KeyValueEntry));
    KeyValueEntry *entry = &store->entries[index];
    memmove(entry + 1, entry, (size_t)(store->count++ - index) * sizeof(KeyValueEntry));
    *entry = (KeyValueEntry){.name = arena_copy_text(&store->names, name)};
    return entry;
}

int64_t kv_store_get_or(const KeyValueStore *store, const char *name, int64_t default_value) {
    const KeyValueEntry *entry = find(store, name, false);
    return entry ? entry->value : default_value;
}

int64_t kv_store_get(const KeyValueStore *store, const char *name) {
    return kv_store_get_or(store, name, 0);
}

void kv_store_set(KeyValueStore *store, const char *name, int64_t value) {
    find_or_add(store, name, false)->value = value;
}

const char *kv_store_text(const KeyValueStore *store, const char *name) {
    const KeyValueEntry *entry = find(store, name, true);
    return entry ? entry->text : "";
}

void kv_store_set_text(KeyValueStore *store, const char *name, const char *text) {
    find_or_add(store, name, true)->text = arena_copy_text(&store->names, text);
}

void kv_store_remove_prefix(KeyValueStore *store, const char *prefix,
                            bool (*is_spared)(const void *context, const char *name),
                            const void *context) {
    int kept = 0;
    for (int i = 0; i < store->count; i++)
        if (strncmp(store->entries[i].name, prefix, strlen(prefix)) != 0 ||
            (is_spared && is_spared(context, store->entries[i].name)))
            store->entries[kept++] = store->entries[i];
    store->count = kept;
}

void kv_store_release(KeyValueStore *store) {
    free(store->entries);
    arena_release(&store->names);
    *store = (KeyValueStore){0};
}
