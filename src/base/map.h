/* A hash map from 64-bit keys to pointers, which it does not own.
 * A zeroed Map is empty and ready for use. */
#pragma once

#include <stdint.h>

typedef struct Map {
    struct MapEntry *entries;
    int count, capacity;
} Map;

/* Returns NULL if the key is absent. */
void *map_get(const Map *map, uint64_t key);
/* The key must not be in the map already, and the value must not be NULL. */
void map_put(Map *map, uint64_t key, void *value);
void map_release(Map *map);
