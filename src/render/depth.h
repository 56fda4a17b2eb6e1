/* Sorts items from back to front, in linear time. The memory belongs to the arena given to
 * depth_init. */
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/maths.h"

typedef struct DepthEntry {
    uint16_t depth;
    int item;
} DepthEntry;

typedef struct DepthList {
    DepthEntry *entries, *spare;
    int count, capacity;
} DepthList;

void depth_init(DepthList *list, Arena *arena, int capacity);
/* The sort is stable: items of equal depth keep the order in which they were added. */
void depth_sort(DepthList *list);

/* `nearness` runs from 0 at the back to 1 at the front. Values outside that range are clamped, and
 * are safe up to a magnitude of 1,000. If the list is full, the item is dropped. */
static inline void depth_add(DepthList *list, int item, float nearness) {
    if (list->count < list->capacity)
        list->entries[list->count++] =
            (DepthEntry){(uint16_t)clamp_i((int)(nearness * 0xFFFF), 0, 0xFFFF), item};
}
