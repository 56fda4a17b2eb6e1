#include "base/short_string.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

ShortString short_string(const char *format, ...) {
    ShortString result;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof result.text) {
        char *last = result.text + sizeof result.text - 2;
        while (last > result.text && (*last & 0xC0) == 0x80) last--;
        if (*last & 0x80) *last = 0;
    }
    return result;
}

ShortString format_grouped(int64_t value) {
    const ShortString digits = short_string("%" PRId64, value);
    const int length = (int)strlen(digits.text);
    ShortString result = {{0}};
    for (int in = 0, out = 0; in < length; in++) {
        if (in > (value < 0) && (length - in) % 3 == 0) result.text[out++] = ',';
        result.text[out++] = digits.text[in];
    }
    return result;
}

ShortString format_clock(double seconds) {
    const int64_t whole = truncate_i64(seconds);
    return short_string("%" PRId64 ":%02d", whole / 60, (int)(whole % 60));
}

ShortString format_exact(double value, bool as_float) {
    /* Most numbers in the tables are small and whole, and need no search for their digits. */
    if (fabs(value) < 1e7 && value == (int)value) return short_string("%d", (int)value);
    for (int digits = 1; digits < 17; digits++) {
        const double back = strtod(short_string("%.*g", digits, value).text, NULL);
        /* Fifteen digits give back the short decimal, and keep 250 from becoming 2.5e+02. */
        if (as_float ? (float)back == (float)value : back == value)
            return short_string("%.*g", max_i(digits, 15), back + 0.0);
    }
    return short_string("%.17g", value);
}

ShortString format_rounded(double value) {
    const double size = fabs(value), steps = size < 0.1 ? 10000 : size < 10 ? 100 : 10;
    return size < 100 ? format_exact(floor(value * steps + 0.5) / steps, false)
                      : format_grouped(truncate_i64(floor(value + 0.5)));
}

static char lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

ShortString ascii_upper(const char *text) {
    ShortString result = short_string("%s", text);
    for (char *letter = result.text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z') *letter = (char)(*letter - 'a' + 'A');
    return result;
}

void text_lower(char *text) {
    for (; *text; text++) *text = lower(*text);
}

ShortString ascii_lower(const char *text) {
    ShortString result = short_string("%s", text);
    text_lower(result.text);
    return result;
}

bool text_equal_any_case(const char *a, const char *b) {
    while (*a && lower(*a) == lower(*b)) a++, b++;
    return lower(*a) == lower(*b);
}

bool text_is_among(const char *text, const char *words) {
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (strncmp(words, text, length) == 0 && !text[length]) return true;
    }
    return false;
}

bool text_to_uint(const char *text, uint64_t *value) {
    *value = 0;
    if (!*text) return false;
    for (; *text; text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10) return false;
        *value = *value * 10 + digit;
    }
    return true;
}

bool text_to_number(const char *text, double *value) {
    /* strtod alone would also take "inf", "nan" and hexadecimal. */
    if (!*text || text[strspn(text, "0123456789+-.eE")]) return false;
    char *end;
    *value = strtod(text, &end);
    return !*end;
}
