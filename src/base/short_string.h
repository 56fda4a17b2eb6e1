/* Small pieces of text: ids, near misses, and numbers as people read and write them.
 * Nothing here follows the locale. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/macros.h"

/* Short text passed by value, so that formatting needs no buffer. Longer text is cut, between
 * two characters. */
typedef struct ShortString {
    char text[256];
} ShortString;

PRINTF_LIKE(1, 2) ShortString short_string(const char *format, ...);
/* 1234567 as "1,234,567". */
ShortString format_grouped(int64_t value);
/* 754 seconds as "12:34". */
ShortString format_clock(double seconds);
/* The shortest decimal that reads back as the same double, or with `as_float` the same float. */
ShortString format_exact(double value, bool as_float);
/* Only ASCII letters change, so the result is still a phrase that can be translated. */
ShortString ascii_upper(const char *text);

/* Only ASCII letters have a case here. */
void text_lower(char *text);
bool text_equal_any_case(const char *a, const char *b);
/* Reads a whole string of decimal digits. Fails on anything else, and on overflow. */
bool text_to_uint(const char *text, uint64_t *value);
/* Reads a whole string as a decimal number, with an optional sign and exponent. */
bool text_to_number(const char *text, double *value);

enum { LONGEST_SUGGESTED = 64 };

/* Finds the likeliest meaning of a misspelt word: start with the word, consider each candidate. */
typedef struct Suggestion {
    const char *word;
    char best[LONGEST_SUGGESTED + 1]; /* empty until one is near */
    int distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);
/* `; did you mean "best"?`, or nothing when no candidate was near. */
ShortString format_suggestion(const Suggestion *suggestion);
