/* A short list of texts, held in one string with '|' between them, as a RunInfo stores its icons.
 */
#pragma once

#include "base/short_string.h"

/* Returns the first item of the list, and advances `*list` past it. */
ShortString text_list_take(const char **list);
/* Does nothing if the item is empty or does not fit. */
void text_list_append(ShortString *list, const char *item);
