/* Language codes, and the list of the languages that the game and its mods provide. A code is
 * written in lower case with a hyphen, as in "pt-br". */
#pragma once

#include "content/assets.h"

/* Returns the code as it is written here, so "pt_BR" gives "pt-br". */
ShortString language_code(const char *text);
/* Returns the code without its last part: "zh-hans-cn" gives "zh-hans", and "zh" gives "". */
ShortString language_parent(const char *code);
/* Whether the code's first part is one of `languages`, which are separated by spaces. */
bool language_is_among(const char *code, const char *languages);

/* Returns the code of a file such as "lang/pt_br.json", or "" if it is no language file. */
ShortString language_of_file(const char *name);
/* Returns the first code after `code`, in alphabetical order, that has a file; or "". */
ShortString language_after(const Assets *assets, const char *code);
/* Whether there is a file for the code, or for a parent of it. */
bool language_is_provided(const Assets *assets, const char *code);
