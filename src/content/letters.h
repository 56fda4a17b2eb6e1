/* What Unicode says of letters: their case, their direction, and whether they are seen at all. It
 * comes from utf8proc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes `length` bytes of the text in capitals, as a string of at most `room` bytes. That may be
 * up to three times as long. `language` is a code, since Turkish has a capital of its own for i. */
void letters_upper(const char *text, size_t length, const char *language, char *out, size_t room);
/* Returns one form for both cases of a letter, for comparing. */
uint32_t letter_fold(uint32_t character);
/* Whether it takes no room and shows nothing, as a soft hyphen or a zero-width space does. */
bool letter_is_invisible(uint32_t character);
bool letters_run_right_to_left(const char *text);
