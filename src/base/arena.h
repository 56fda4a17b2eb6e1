/* Memory that is released all at once. A zeroed Arena is empty and ready for use. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
    /* If set, arena_alloc touches the pages of each new block (up to 3 MB), so that the page faults
     * happen at allocation and not in the middle of a tick. */
    bool prefault;
} Arena;

/* Returns `count` zeroed items, aligned for any type. They live until arena_release. */
void *arena_alloc(Arena *arena, int count, size_t size);
char *arena_copy_text(Arena *arena, const char *text);
void arena_release(Arena *arena);

#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, count, sizeof(type)))
#define ARENA_NEW(arena, type) ARENA_ARRAY(arena, type, 1)
