/* A fixed pool of numbered items, which can be linked into lists. Each item begins with `int next`.
 * Numbers start at 1, so that 0 can end a list. */
#pragma once

#include "base/arena.h"
#include "sim/serializer.h"

typedef struct FreeList {
    char *items;
    size_t item_size;
    int capacity;
    int used; /* The highest number that has been given out. */
    int first_free;
} FreeList;

static inline FreeList free_list_new(Arena *arena, int capacity, size_t item_size) {
    return (FreeList){arena_alloc(arena, capacity + 1, item_size), item_size, capacity, 0, 0};
}

static inline void *free_list_at(const FreeList *list, int number) {
    return list->items + (size_t)number * list->item_size;
}

/* Returns the number of a zeroed item, or 0 if there is none left. */
static inline int free_list_take(FreeList *list) {
    if (!list->first_free && list->used == list->capacity) return 0;
    const int number = list->first_free ? list->first_free : ++list->used;
    if (list->first_free) list->first_free = *(int *)free_list_at(list, number);
    memset(free_list_at(list, number), 0, list->item_size);
    return number;
}

/* Frees the item that `link` names, and makes `link` name the next one. */
static inline void free_list_unlink(FreeList *list, int *link) {
    const int number = *link;
    int *next = free_list_at(list, number);
    *link = *next;
    *next = list->first_free;
    list->first_free = number;
}

static inline void free_list_serialize(FreeList *list, Serializer *serializer) {
    SERIALIZE(serializer, &list->used, 1);
    SERIALIZE(serializer, &list->first_free, 1);
    serialize_items(serializer, list->items, list->used + 1, list->item_size);
}
