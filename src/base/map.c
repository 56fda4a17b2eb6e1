#include "base/map.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

typedef struct MapEntry {
    uint64_t key;
    void *value;
} MapEntry;

/* Returns the key's entry, or the empty entry where it belongs. The map is never more than half
 * full, so the search always ends. */
static MapEntry *probe(const Map *map, uint64_t key) {
    for (uint64_t at = scramble(key);; at++) {
        MapEntry *entry = &map->entries[at & (uint64_t)(map->capacity - 1)];
        if (!entry->value || entry->key == key) return entry;
    }
}

void *map_get(const Map *map, uint64_t key) {
    return map->capacity ? probe(map, key)->value : NULL;
}

void map_put(Map *map, uint64_t key, void *value) {
    if (2 * ++map->count > map->capacity) {
        const Map old = *map;
        map->capacity = max_i(2 * old.capacity, 256);
        map->entries = memory_alloc((size_t)map->capacity, sizeof(MapEntry));
        for (int i = 0; i < old.capacity; i++)
            if (old.entries[i].value) *probe(map, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    *probe(map, key) = (MapEntry){key, value};
}

void map_release(Map *map) {
    free(map->entries);
    *map = (Map){0};
}
