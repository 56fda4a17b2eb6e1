/* Heap allocation. Running out of memory ends the program with a message, so callers never check
 * for NULL. */
#pragma once

#include <stddef.h>

/* Returns `count` zeroed items, to be released with free(). Never NULL, even if `count` is 0. */
void *memory_alloc(size_t count, size_t size);
void *memory_resize(void *memory, size_t size);

/* Reallocates `items` if it has room for fewer than `needed` items, and updates `capacity`. Returns
 * the array, which may have moved. */
void *memory_grow(void *items, int *capacity, int needed, size_t size);

#define NEW(type) ((type *)memory_alloc(1, sizeof(type)))
