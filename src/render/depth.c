#include "render/depth.h"

void depth_init(DepthList *list, Arena *arena, int capacity) {
    *list = (DepthList){.capacity = capacity};
    list->entries = ARENA_ARRAY(arena, DepthEntry, capacity);
    list->spare = ARENA_ARRAY(arena, DepthEntry, capacity);
}

/* A radix sort by the low byte and then by the high one. Both are counted in one pass. */
void depth_sort(DepthList *list) {
    DepthEntry *const entries = list->entries, *const spare = list->spare;
    const int count = list->count;
    int lows[257] = {0}, highs[257] = {0};
    for (int i = 0; i < count; i++) {
        lows[(entries[i].depth & 0xFF) + 1]++;
        highs[(entries[i].depth >> 8) + 1]++;
    }
    for (int byte = 1; byte < 256; byte++) {
        lows[byte] += lows[byte - 1];
        highs[byte] += highs[byte - 1];
    }
    for (int i = 0; i < count; i++) spare[lows[entries[i].depth & 0xFF]++] = entries[i];
    for (int i = 0; i < count; i++) entries[highs[spare[i].depth >> 8]++] = spare[i];
}
