/* Warns of entries in the mods' language files that will never be shown, or not shown well. */
#pragma once

#include "content/content.h"

/* The phrases that a language file may have as keys. A zeroed one has not been gathered yet. */
typedef struct KnownPhrases {
    Map keys;
    const char **phrases;
    int count, capacity;
    Arena arena;
} KnownPhrases;

/* Call it once the tables are final. It gathers `known` when it first meets a language file. */
void language_check_package(const Content *content, const Package *package, KnownPhrases *known,
                            Problems *problems);
void known_phrases_release(KnownPhrases *known);
