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

/* Returns the number of edits that turn a into b. Swapping adjacent letters counts as one. */
static int edit_distance(const char *a, int rows, const char *b, int columns) {
    int cost[3][LONGEST_SUGGESTED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        int *row = cost[i % 3];
        const int *above = cost[(i + 2) % 3], *two_above = cost[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= columns; j++) {
            row[j] = row[j - 1] + 1;
            if (i == 0) continue;
            row[j] = min_i(row[j], min_i(above[j] + 1, above[j - 1] + (a[i - 1] != b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_i(row[j], two_above[j - 2] + 1);
        }
    }
    return cost[rows % 3][columns];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    const size_t length = strlen(suggestion->word), other = strlen(candidate);
    if (length > LONGEST_SUGGESTED || other > LONGEST_SUGGESTED) return;
    const int max = max_i(1, ((int)length + 1) / 3);
    if (abs((int)length - (int)other) > max) return;
    const int distance = edit_distance(suggestion->word, (int)length, candidate, (int)other);
    if (distance > max) return;
    if (*suggestion->best && distance >= suggestion->distance) return;
    snprintf(suggestion->best, sizeof suggestion->best, "%s", candidate);
    suggestion->distance = distance;
}

void suggestion_insist(Suggestion *suggestion, const char *candidate) {
    if (*suggestion->best && suggestion->distance == 0) return;
    snprintf(suggestion->best, sizeof suggestion->best, "%s", candidate);
    suggestion->distance = 0;
}

ShortString format_suggestion(const Suggestion *suggestion) {
    return *suggestion->best ? short_string("; did you mean \"%s\"?", suggestion->best)
                             : (ShortString){{0}};
}
