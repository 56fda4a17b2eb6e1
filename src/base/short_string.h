/* String helpers: formatting and parsing numbers, and ASCII case. Nothing here depends on the
 * locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/macros.h"

/* A string passed by value, so that formatting needs no buffer. Text that is too long is truncated
 * at a UTF-8 character boundary. */
typedef struct ShortString {
    char text[256];
} ShortString;

PRINTF_LIKE(1, 2) ShortString short_string(const char *format, ...);
/* Formats 1234567 as "1,234,567". */
ShortString format_grouped(int64_t value);
/* Formats 754 seconds as "12:34". */
ShortString format_clock(double seconds);
/* Returns the shortest decimal that parses back to the same double, or with `as_float` to the same
 * float. */
ShortString format_exact(double value, bool as_float);
/* Formats a number for players: with up to two decimals below 10, one below 100, and none from
 * there on. Below 0.1 it has up to four. */
ShortString format_rounded(double value);
/* These two change only ASCII letters, so the result is still a phrase that can be translated. */
ShortString ascii_upper(const char *text);
ShortString ascii_lower(const char *text);

/* Most names that are searched through differ in their first letter, which spares a call. */
static inline bool text_equal(const char *a, const char *b) {
    return *a == *b && strcmp(a, b) == 0;
}

/* These two change or ignore the case of ASCII letters only. */
void text_lower(char *text);
bool text_equal_any_case(const char *a, const char *b);
/* Whether the text is one of `words`, which are separated by spaces. */
bool text_is_among(const char *text, const char *words);
/* Reads a whole string of decimal digits. Fails on anything else, and on overflow. */
bool text_to_uint(const char *text, uint64_t *value);
/* Reads a whole string as a decimal number, with an optional sign and exponent. */
bool text_to_number(const char *text, double *value);
