/* The parts of the name of a file in a mod. */
#pragma once

#include <string.h>

#include "base/short_string.h"

/* "sprites/hero.step.png" has the folder "sprites", the stem "hero", the variant "step", the base
 * "hero.step" and the extension "png". A missing part is "". The folder may hold slashes. */
typedef struct FileName {
    ShortString folder, stem, variant, base, extension;
} FileName;

FileName file_name_split(const char *path);

static inline bool part_is(ShortString part, const char *text) {
    return strcmp(part.text, text) == 0;
}

/* Whether the part is one of `words`, which are separated by spaces. */
static inline bool part_is_among(ShortString part, const char *words) {
    return text_is_among(part.text, words);
}
