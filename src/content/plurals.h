/* Plural forms. A translation lists a word's forms in braces, as in "{count} {life|lives}", and the
 * nearest number before them chooses one. The rules and the order of the forms are those of the
 * Unicode CLDR. */
#pragma once

#include <stddef.h>

/* Returns the first list of forms in the text, or NULL. `*length` includes the braces. */
const char *plural_find(const char *text, size_t *length);
/* Replaces each list in the text with its chosen form. Call it once the numbers are filled in. */
void plurals_choose(char *text, const char *language);
/* How many forms the language has for whole numbers. */
int plural_form_count(const char *language);
