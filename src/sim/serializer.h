/* Saves and restores a run's state. Each part of the state has one function that does both, so
 * saving and restoring cannot drift apart. The saved image is raw memory, so only the build that
 * wrote it may read it. */
#pragma once

#include <assert.h>
#include <string.h>

#include "base/bytes.h"

/* Exactly one of the two is set. */
typedef struct Serializer {
    Bytes *save_to;
    Reader *restore_from;
} Serializer;

static inline void serialize_items(Serializer *serializer, void *items, int count,
                                   size_t item_size) {
    const size_t size = (size_t)count * item_size;
    if (serializer->save_to) {
        bytes_put(serializer->save_to, items, size);
        return;
    }
    const uint8_t *saved = reader_take(serializer->restore_from, size);
    assert(saved);
    memcpy(items, saved, size);
}

#define SERIALIZE(serializer, items, count)                                                        \
    serialize_items(serializer, items, count, sizeof *(items))
