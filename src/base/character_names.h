/* Names characters in messages, since many are invisible or look like another. */
#pragma once

#include "base/short_string.h"

/* Returns "U+00A0 (no-break space)" for a character that often strays into pasted text, and the
 * code point alone for any other. */
ShortString format_character(uint32_t character);
