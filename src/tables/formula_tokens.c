#include "tables/formula_tokens.h"

#include <string.h>

#include "base/character_names.h"
#include "base/utf8.h"
#include "tables/formula.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* Longer signs come first. One with `instead` is how another language writes it. */
static const struct {
    const char *sign, *instead;
} SIGNS[] = {
    {"===", "=="},
    {"!==", "!="},
    {"&&", "and"},
    {"||", "or"},
    {"**", "pow(a, b)"},
    {"<>", "!="},
    {"~=", "!="},
    {"=>", ">="},
    {"=<", "<="},
    {"<=", NULL},
    {">=", NULL},
    {"==", NULL},
    {"!=", NULL},
    {"=", "=="},
    {"!", "not"},
    {"&", "and"},
    {"|", "or"},
    {"^", "pow(a, b)"},
    {"?", "if(test, a, b)"},
    {"[", "("},
    {"]", ")"},
    {"{", "("},
    {"}", ")"},
    {";", ","},
    {"×", "*"},
    {"÷", "/"},
    {"−", "-"},
    {"‘", "'"},
    {"’", "'"},
    {"“", "'"},
    {"”", "'"},
    {"`", "'"},
    {"+", NULL},
    {"-", NULL},
    {"*", NULL},
    {"/", NULL},
    {"%", NULL},
    {"<", NULL},
    {">", NULL},
    {"(", NULL},
    {")", NULL},
    {",", NULL},
};

static Token token_of(TokenKind kind, const char *start, size_t length) {
    Token token = {kind, start, start + length, short_string("%.*s", (int)length, start), 0};
    text_lower(token.text.text);
    return token;
}

static Token invalid(const char *start, ShortString message) {
    return (Token){TOKEN_INVALID, start, start, message, 0};
}

static Token read_number(const char *start) {
    const char *end = start + strspn(start, DIGITS ".");
    if (*end == 'e' || *end == 'E') {
        const char *digits = end + 1 + (end[1] == '-' || end[1] == '+');
        if (strspn(digits, DIGITS)) end = digits + strspn(digits, DIGITS);
    }
    Token token = token_of(TOKEN_NUMBER, start, (size_t)(end - start));
    if (end - start >= (int)sizeof token.text || !text_to_number(token.text.text, &token.number))
        return invalid(start, short_string("\"%.40s\" is not a number; write one such as 2.5",
                                           token.text.text));
    if (token.number > FORMULA_LARGEST)
        return invalid(start, short_string("this number is too large; use at most 1e18"));
    return token;
}

static Token read_quoted(const char *start) {
    const char *close = strchr(start + 1, *start);
    if (!close) return invalid(start, short_string("this quote is not closed; add %c", *start));
    Token token = token_of(TOKEN_QUOTED, start + 1, (size_t)(close - start - 1));
    token.start = start;
    token.end = close + 1;
    return token;
}

Token token_read(const char *at) {
    at += strspn(at, " \t\r\n");
    if (!*at) return token_of(TOKEN_END, at, 0);
    if (strchr(DIGITS ".", *at)) return read_number(at);
    if (strchr(LETTERS, *at)) return token_of(TOKEN_NAME, at, strspn(at, LETTERS DIGITS "."));
    if (*at == '\'' || *at == '"') return read_quoted(at);
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        const char *sign = SIGNS[i].sign;
        if (strncmp(at, sign, strlen(sign)) != 0) continue;
        return SIGNS[i].instead ? invalid(at, short_string("a formula has no %s; did you mean %s?",
                                                           sign, SIGNS[i].instead))
                                : token_of(TOKEN_SIGN, at, strlen(sign));
    }
    const char *next = at;
    return invalid(at, short_string("unexpected character %.100s; delete it",
                                    format_character(utf8_next(&next)).text));
}
