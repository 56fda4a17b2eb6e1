#include "base/arena.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Every allocation is a block of its own. Arenas are filled at load time, never in a tick, and
 * separate blocks let the address sanitizer see an overrun of any one of them. */
typedef struct ArenaBlock {
    struct ArenaBlock *older;
    max_align_t bytes[];
} ArenaBlock;

void *arena_alloc(Arena *arena, int count, size_t size) {
    assert(count >= 0);
    ArenaBlock *block = memory_alloc(1, sizeof(ArenaBlock) + (size_t)count * size);
    enum { PAGE = 4096, MAX_PREFAULT_BYTES = 3 << 20 };
    for (size_t at = 0; arena->prefault && at < (size_t)count * size && at < MAX_PREFAULT_BYTES;
         at += PAGE)
        ((volatile char *)block->bytes)[at] = 0;
    block->older = arena->newest;
    arena->newest = block;
    return block->bytes;
}

char *arena_copy_text(Arena *arena, const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, 1, size), text, size);
}

void arena_release(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
