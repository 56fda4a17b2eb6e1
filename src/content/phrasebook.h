/* Translations, from the mods' lang/CODE.json: English phrases as keys, in any letter case, and
 * what to show in their place. A zeroed Phrasebook is English. */
#pragma once

#include "base/map.h"
#include "content/assets.h"

typedef struct Phrasebook {
    Map phrases;
    Arena arena;
} Phrasebook;

/* Reads that language from every mod that has it. A later mod wins. A phrase that is listed in
 * assets/text/reworded.json falls back on the translation of its earlier wording. */
void phrasebook_open(Phrasebook *book, const Assets *assets, const char *code);
void phrasebook_release(Phrasebook *book);
/* The translation, or else the phrase itself. One in capitals is translated in capitals. */
const char *phrasebook_find(const Phrasebook *book, const char *phrase);

/* Reports what is wrong in a language file. */
void phrasebook_check(const Source *source, Problems *problems);
/* The code of the nth language that the mods bring, in the order of the codes; empty past the last.
 */
ShortString phrasebook_language(const Assets *assets, int nth);
/* The `nth` of that language, or -1. */
int phrasebook_place(const Assets *assets, const char *code);

/* The next {placeholder} of a phrase, or NULL. Its length includes the braces. */
const char *phrase_placeholder(const char *phrase, size_t *length);
/* The same for any two that differ only in letter case. */
uint64_t phrase_key(const char *phrase);
