/* A symbol is a word that needs no declaration, such as a tag or the name of a counter. Symbols are
 * compared by a hash of their text, so a row means the same whatever other rows are loaded. */
#pragma once

#include "base/hash.h"

/* 0 stands for no symbol. */
typedef uint64_t SymbolKey;

typedef struct Symbol {
    const char *name;
    SymbolKey key;
} Symbol;

typedef struct Tags {
    const Symbol *rows;
    int count;
} Tags;

enum { MAX_TAGS = 32 };

static inline SymbolKey symbol_key(const char *name) {
    Hash hash = {0};
    hash_text(&hash, name);
    return *name ? hash.value : 0;
}

static inline bool tags_have(Tags tags, SymbolKey key) {
    for (int i = 0; i < tags.count; i++)
        if (tags.rows[i].key == key) return true;
    return false;
}
