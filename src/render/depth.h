/* Orders things from the back of the picture to the front, in time proportional to their number.
 * The memory belongs to the arena given to depth_init. */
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
/* Things of one depth keep the order in which they were added. */
void depth_sort(DepthList *list);

/* `nearness` runs from 0 at the back to 1 at the front, and may be a thousand times out. What does
 * not fit is left out. */
static inline void depth_add(DepthList *list, int item, float nearness) {
    if (list->count < list->capacity)
        list->entries[list->count++] =
            (DepthEntry){(uint16_t)clamp_i((int)(nearness * 0xFFFF), 0, 0xFFFF), item};
}
