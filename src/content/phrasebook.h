/* Translations, read from the mods' lang/CODE.json files. Each key is an English phrase, in any
 * letter case, and its value is the translation. A zeroed Phrasebook leaves everything in
 * English. */
#pragma once

#include "base/map.h"
#include "content/assets.h"

typedef struct Phrasebook {
    Map phrases;
    Arena arena;
} Phrasebook;

/* Loads the language `code` from every mod that has it. A later mod overrides an earlier one. A
 * phrase that is listed in assets/text/reworded.json falls back on the translation of its earlier
 * wording. */
void phrasebook_open(Phrasebook *book, const Assets *assets, const char *code);
void phrasebook_release(Phrasebook *book);
/* Returns the translation, or the phrase itself if there is none. An all-capitals phrase gets an
 * all-capitals translation. */
const char *phrasebook_find(const Phrasebook *book, const char *phrase);

/* Reports what is wrong in a language file. */
void phrasebook_check(const Source *source, Problems *problems);
/* Returns the code of the nth language that the mods provide, in alphabetical order, or an empty
 * string past the last. */
ShortString phrasebook_language(const Assets *assets, int nth);
/* Returns the language's index, as used by phrasebook_language, or -1 if no mod provides it. */
int phrasebook_language_index(const Assets *assets, const char *code);

/* Returns the first {placeholder} in `phrase`, or NULL. `*length` includes the braces. */
const char *phrase_placeholder(const char *phrase, size_t *length);
/* Returns a hash of the phrase that ignores ASCII letter case. */
uint64_t phrase_key(const char *phrase);
