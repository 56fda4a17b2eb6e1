/* Hashes a run's state, either as one value or part by part.
 *
 * A game's hash function adds its values to `hash`, and calls state_hash_end_part after each group
 * of them. Replays and online play use the single value, which the parts do not affect. Hashing by
 * parts is for finding where two runs differ. */
#pragma once

#include <assert.h>

#include "base/hash.h"

enum { MAX_STATE_PARTS = 16 };

typedef struct StateParts {
    const char *names[MAX_STATE_PARTS];
    uint64_t hashes[MAX_STATE_PARTS];
    int count;
} StateParts;

typedef struct StateHash {
    Hash hash;
    StateParts *parts; /* Receives a separate hash for each part. NULL to hash the whole. */
} StateHash;

/* `name` is one lower-case word that says what the values since the last part were. */
static inline void state_hash_end_part(StateHash *state_hash, const char *name) {
    StateParts *parts = state_hash->parts;
    if (!parts) return;
    assert(parts->count < MAX_STATE_PARTS);
    parts->names[parts->count] = name;
    parts->hashes[parts->count++] = state_hash->hash.value;
    state_hash->hash = (Hash){0};
}
