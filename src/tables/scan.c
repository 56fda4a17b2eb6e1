#include "tables/scan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/short_string.h"
#include "base/utf8.h"
#include "tables/source.h"

/* cJSON reads at most this many characters of a number. */
enum { LONGEST_NUMBER = 63 };

static const char DIGITS[] = "0123456789";
static const char WORD_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.$";

typedef struct Scanner {
    char *at;
    Place place; /* The source location of `at`. */
    Spots *spots;

    Problems *problems;
    int max_members; /* The limit for one object. */
} Scanner;

#define REFUSE_AT(scanner, place, ...)                                                             \
    (problems_error((scanner)->problems, place, __VA_ARGS__), false)
#define REFUSE(scanner, ...) REFUSE_AT(scanner, (scanner)->place, __VA_ARGS__)

static void advance(Scanner *scanner, size_t length) {
    place_advance(&scanner->place, scanner->at, scanner->at + length);
    scanner->at += length;
}

static void blank(Scanner *scanner, size_t length) {
    advance(scanner, length);
    memset(scanner->at - length, ' ', length);
}

static uint32_t peek(const Scanner *scanner, size_t *length) {
    const char *next = scanner->at;
    const uint32_t character = utf8_next(&next);
    *length = (size_t)(next - scanner->at);
    return character;
}

/* Accepts JSON's whitespace, and the Unicode spaces found in text copied from web pages. */
static bool is_space(uint32_t character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r' ||
           character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x3000 || character == 0xFEFF;
}

static bool is_curly_quote(uint32_t character) {
    return (character >= 0x2018 && character <= 0x201F) || character == 0xAB || character == 0xBB;
}

static bool skip_space(Scanner *scanner) {
    for (;;) {
        size_t length;
        if (is_space(peek(scanner, &length))) {
            blank(scanner, length);
        } else if (strncmp(scanner->at, "//", 2) == 0) {
            blank(scanner, strcspn(scanner->at, "\r\n"));
        } else if (strncmp(scanner->at, "/*", 2) == 0) {
            const char *end = scanner->at + 2;
            while (*end && !(end[0] == '*' && end[1] == '/')) end++;
            if (!*end) return REFUSE(scanner, "this comment is never closed with */");
            blank(scanner, (size_t)(end - scanner->at) + 2);
        } else {
            return true;
        }
    }
}

/* Reports that the text is not what was `expected`, with hints for common mistakes. Always returns
 * false. */
static bool unexpected(Scanner *scanner, const char *expected) {
    size_t length;
    const uint32_t character = peek(scanner, &length);
    const size_t word = strspn(scanner->at, WORD_LETTERS);
    if (!character) return REFUSE(scanner, "the file ends where %s should follow", expected);
    if (is_curly_quote(character))
        return REFUSE(scanner, "a curly quote; use straight double quotes (\")");
    if (character == '\'') return REFUSE(scanner, "a single quote; use double quotes (\")");
    if (character == '`')
        return REFUSE(scanner, "a Markdown code fence; delete the lines that begin with ```");
    if (character == '#') return REFUSE(scanner, "a comment starts with //, not with #");
    if (word > 0) length = word > 40 ? 40 : word;
    return REFUSE(scanner, "expected %s, but found %.*s", expected, (int)length, scanner->at);
}

/* Returns the UTF-16 code unit of a \uXXXX escape, or -1 if it is not one. */
static long escaped_unit(const char *escape) {
    char digits[5] = {0};
    if (strncmp(escape, "\\u", 2) != 0) return -1;
    strncpy(digits, escape + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static bool scan_escape(Scanner *scanner) {
    const char kind = scanner->at[1];
    size_t length = 2;
    if (kind == 'u') {
        const long unit = escaped_unit(scanner->at);
        if (unit < 0) return REFUSE(scanner, "\\u must be followed by four hexadecimal digits");
        if (unit == 0) return REFUSE(scanner, "text may not hold a NUL character");
        const bool pair = is_high_surrogate((uint32_t)unit);
        if (pair ? !is_low_surrogate((uint32_t)escaped_unit(scanner->at + 6))
                 : is_low_surrogate((uint32_t)unit))
            return REFUSE(scanner, "this \\u escape is half of a surrogate pair");
        length = pair ? 12 : 6;
    } else if (!kind || !strchr("\"\\/bfnrt", kind)) {
        return REFUSE(scanner, "unknown escape; write a backslash as \\\\");
    }
    advance(scanner, length);
    return true;
}

static bool scan_and_note_escape(Scanner *scanner) {
    Spots *spots = scanner->spots;
    const int column = scanner->place.column;
    if (!scan_escape(scanner)) return false;
    spots->escapes = memory_grow(spots->escapes, &spots->escape_capacity, spots->escape_count + 1,
                                 sizeof(Escape));
    spots->escapes[spots->escape_count++] =
        (Escape){spots->count - 1, column, scanner->place.column - column};
    return true;
}

static bool scan_string(Scanner *scanner) {
    const Place start = scanner->place;
    bool curly = false;
    advance(scanner, 1);
    for (;;) {
        size_t length;
        const uint32_t character = peek(scanner, &length);
        curly |= is_curly_quote(character);
        if (!character || character == '\n' || character == '\r')
            return REFUSE_AT(scanner, start, "this text has no closing quote on its line%s",
                             curly ? "; a curly quote does not close it" : "");
        if (character < ' ')
            return REFUSE(scanner, "a tab or other control character stands inside this text");
        if (character != '\\')
            advance(scanner, length);
        else if (!scan_and_note_escape(scanner))
            return false;
        if (character == '"') return true;
    }
}

/* Returns the end of a run of digits, or NULL if `text` does not start with a digit. */
static const char *past_digits(const char *text) {
    const size_t count = strspn(text, DIGITS);
    return count ? text + count : NULL;
}

static bool scan_number(Scanner *scanner) {
    const size_t length = strspn(scanner->at, WORD_LETTERS);
    const char *first = scanner->at + (*scanner->at == '-'), *end = past_digits(first);
    if (end && *first == '0' && end > first + 1) end = NULL;
    if (end && *end == '.') end = past_digits(end + 1);
    if (end && (*end == 'e' || *end == 'E'))
        end = past_digits(end + 1 + (end[1] == '+' || end[1] == '-'));
    if (end != scanner->at + length)
        return REFUSE(scanner, "%.*s is not a number; write one like 12, -0.5 or 1e6",
                      length > 40 ? 40 : (int)length, scanner->at);
    if (length > LONGEST_NUMBER) {
        /* Rewrite it in place with at most 17 significant digits, so that cJSON reads all of it. */
        const ShortString shorter = format_exact(strtod(scanner->at, NULL), false);
        if (!strpbrk(shorter.text, DIGITS)) return REFUSE(scanner, "this number is too large");
        blank(scanner, length);
        memcpy(scanner->at - length, shorter.text, strlen(shorter.text));
        return true;
    }
    if (*end == '%') return REFUSE(scanner, "write a percentage as a fraction: 0.25 for 25%%");
    const char *point = past_digits(first);
    if (*point == '.' && past_digits(point + 1) == end)
        scanner->spots->items[scanner->spots->count - 1].decimals = (int)(end - point - 1);
    advance(scanner, length);
    return true;
}

static bool scan_word(Scanner *scanner) {
    static const char *const KEYWORDS[] = {"true", "false", "null"};
    const size_t length = strspn(scanner->at, WORD_LETTERS);
    const ShortString word = short_string("%.*s", length > 40 ? 40 : (int)length, scanner->at);
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if (!text_equal_any_case(word.text, KEYWORDS[i])) continue;
        memcpy(scanner->at, KEYWORDS[i], length);
        advance(scanner, length);
        return true;
    }
    if (text_equal_any_case(word.text, "nan") || text_equal_any_case(word.text, "infinity"))
        return REFUSE(scanner, "%s is not a number that JSON allows; write a finite one",
                      word.text);
    return unexpected(scanner, length ? "a value (text goes in double quotes)" : "a value");
}

static bool scan_value(Scanner *scanner, Place key, int depth);

static bool scan_member(Scanner *scanner, int depth) {
    const Place key = scanner->place;
    if (*scanner->at != '"') return unexpected(scanner, "a key in double quotes");
    if (!scan_string(scanner) || !skip_space(scanner)) return false;
    if (*scanner->at != ':') return unexpected(scanner, "a colon after the key");
    advance(scanner, 1);
    return skip_space(scanner) && scan_value(scanner, key, depth);
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/* Scans what follows an item: a comma, or the bracket that closes its list or object. */
static bool scan_separator(Scanner *scanner, char closer, Place opened) {
    const Place item_end = scanner->place;
    const char *at = scanner->at;
    if (closer == '}' && is_digit(at[-1]) && at[0] == ',' && is_digit(at[1]))
        return REFUSE(scanner, "a comma inside a number; use a decimal point (132.5), and no "
                               "thousands separator (1000)");
    if (!skip_space(scanner)) return false;
    char *comma = scanner->at;
    if (*comma == closer) return true;
    if (!*comma)
        return REFUSE(scanner, "the file ends before the %c that closes line %d", closer,
                      opened.line);
    if (*comma == '"' || *comma == '{' || *comma == '[')
        return REFUSE_AT(scanner, item_end, "a comma is missing after this value");
    if (*comma != ',') return unexpected(scanner, closer == '}' ? "a comma or }" : "a comma or ]");
    advance(scanner, 1);
    if (!skip_space(scanner)) return false;
    if (*scanner->at == closer) *comma = ' ';
    return true;
}

static bool scan_container(Scanner *scanner, char closer, int depth) {
    const Place opened = scanner->place;
    if (depth > SCAN_MAX_DEPTH)
        return REFUSE(scanner, "nesting is deeper than the limit of %d", SCAN_MAX_DEPTH);
    advance(scanner, 1);
    if (!skip_space(scanner)) return false;
    for (int members = 1; *scanner->at != closer; members++) {
        if (closer == '}' && members > scanner->max_members)
            return REFUSE(scanner, "more rows than the limit of %d", scanner->max_members);
        const bool read = closer == '}' ? scan_member(scanner, depth)
                                        : scan_value(scanner, scanner->place, depth);
        if (!read || !scan_separator(scanner, closer, opened)) return false;
    }
    advance(scanner, 1);
    return true;
}

static bool scan_value(Scanner *scanner, Place key, int depth) {
    Spots *spots = scanner->spots;
    if (spots->count - spots->mod_start >= SCAN_MAX_VALUES)
        return REFUSE(scanner, "this mod has more values than the limit of %d", SCAN_MAX_VALUES);
    spots->items = memory_grow(spots->items, &spots->capacity, spots->count + 1, sizeof(Spot));
    spots->items[spots->count++] = (Spot){key, scanner->place, 0};

    const char first = *scanner->at;
    if (first == '{') return scan_container(scanner, '}', depth + 1);
    if (first == '[') return scan_container(scanner, ']', depth + 1);
    if (first == '"') return scan_string(scanner);
    if (first == '-' || first == '+' || first == '.' || is_digit(first))
        return scan_number(scanner);
    return scan_word(scanner);
}

bool scan_json(const char *file, char *text, int max_members, Spots *spots, Problems *problems) {
    const Place start = {file, 1, 1};
    Scanner scanner = {
        .place = start, .spots = spots, .problems = problems, .max_members = max_members};
    scanner.at = text;
    if (!skip_space(&scanner)) return false;
    if (!*scanner.at) return REFUSE_AT(&scanner, start, "the file is empty; it needs at least {}");
    if (!scan_value(&scanner, scanner.place, 0) || !skip_space(&scanner)) return false;
    if (*scanner.at)
        return REFUSE(&scanner, "extra text after the end; a file holds one JSON object, so merge "
                                "a second one into the first");
    return true;
}
