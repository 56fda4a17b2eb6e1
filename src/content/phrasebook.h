/* Translations, read from the game's and the mods' lang/CODE.json files. Each key is an English
 * phrase, in any letter case, and its value is the translation. A zeroed Phrasebook leaves
 * everything in English. */
#pragma once

#include "base/map.h"
#include "content/assets.h"

typedef struct Phrasebook {
    ShortString language; /* Its code. */
    bool is_shipped;      /* Some of it comes from one of the game's own files. */
    Map phrases;
    Arena arena;
} Phrasebook;

/* Loads the language from every mod that has it, and from the game's own files. A later mod
 * overrides an earlier one. What "pt-br" lacks comes from "pt". A phrase that is listed in
 * assets/text/reworded.json falls back on the translation of its earlier wording. */
void phrasebook_open(Phrasebook *book, const Assets *assets, const char *code);
void phrasebook_release(Phrasebook *book);
/* Returns the translation, or the phrase itself if there is none. An all-capitals phrase gets an
 * all-capitals translation. */
const char *phrasebook_find(const Phrasebook *book, const char *phrase);

/* Reports what is wrong in a language file. */
void phrasebook_check(const Source *source, Problems *problems);
/* Calls `visit` with each phrase that has been reworded, and each of its earlier wordings. An
 * earlier wording that has no successor comes with the phrase "". */
void rewordings_visit(const Assets *assets,
                      void (*visit)(void *context, const char *phrase, const char *earlier),
                      void *context);

/* Returns the first {placeholder} in `phrase`, or NULL. `*length` includes the braces. */
const char *phrase_placeholder(const char *phrase, size_t *length);
/* Returns a hash of the phrase that ignores ASCII letter case. */
uint64_t phrase_key(const char *phrase);
