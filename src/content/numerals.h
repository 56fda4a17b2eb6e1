/* How a language writes numbers. The game formats them all the English way, as 1,234.5, and their
 * marks are replaced as they are drawn. */
#pragma once

#include <stdint.h>

typedef struct NumberMarks {
    uint32_t group, decimal;
} NumberMarks;

NumberMarks number_marks_of(const char *language);
/* Replaces the marks of each number in the characters, which end with 0. It leaves alone versions,
 * addresses and dates, and any number with three decimals, which may be a translator's 1.000. */
void numerals_localise(uint32_t *characters, NumberMarks marks);
