#include "content/numerals.h"

#include "content/language.h"

NumberMarks number_marks_of(const char *language) {
    if (language_is_among(language, "de es it pt nl tr id da el ro hr sl sr vi"))
        return (NumberMarks){'.', ','};
    if (language_is_among(language, "ru uk be fr pl cs sk sv fi nb no hu bg lt lv et"))
        return (NumberMarks){' ', ','};
    return (NumberMarks){',', '.'};
}

static int count_digits(const uint32_t *characters) {
    int count = 0;
    while (characters[count] >= '0' && characters[count] <= '9') count++;
    return count;
}

static bool is_mark(const uint32_t *at) {
    return (*at == ',' || *at == '.') && count_digits(at + 1) > 0;
}

/* `at` is a run of digits and marks. Returns its end if it is an English number, or else NULL. */
static uint32_t *end_of_number(uint32_t *at) {
    at += count_digits(at);
    while (*at == ',' && count_digits(at + 1) == 3) at += 4;
    if (*at == '.' && is_mark(at) && count_digits(at + 1) != 3) at += 1 + count_digits(at + 1);
    return is_mark(at) ? NULL : at;
}

void numerals_localise(uint32_t *characters, NumberMarks marks) {
    for (uint32_t *at = characters; *at;) {
        if (count_digits(at) == 0) {
            at++;
            continue;
        }
        const bool is_version = at > characters && at[-1] == 'v',
                   is_number = !is_version && end_of_number(at);
        for (; count_digits(at) > 0 || is_mark(at); at++)
            if (is_number && is_mark(at)) *at = *at == ',' ? marks.group : marks.decimal;
    }
}
