#include "tables/formula_tokens.h"

#include <string.h>

#include "base/character_names.h"
#include "base/utf8.h"
#include "tables/formula.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

/* What other languages and word processors write, and how to mend it. Longer signs come first. */
static const struct {
    const char *sign, *mend;
} FOREIGN_SIGNS[] = {
    {"===", "write =="},
    {"!==", "write !="},
    {"&&", "write \"and\""},
    {"||", "write \"or\""},
    {"**", "write pow(a, b)"},
    {"//", "write floor(a / b), or move the comment out of the quotes"},
    {"<>", "write !="},
    {"~=", "write !="},
    {"=>", "write >="},
    {"=<", "write <="},
    {"=", "write == to compare two values"},
    {"!", "write \"not\""},
    {"&", "write \"and\""},
    {"|", "write \"or\""},
    {"^", "write pow(a, b)"},
    {"?", "write if(test, a, b)"},
    {"[", "use round brackets"},
    {"]", "use round brackets"},
    {"{", "use round brackets"},
    {"}", "use round brackets"},
    {";", "put a comma between arguments, and nothing at the end"},
    {"×", "write *"},
    {"÷", "write /"},
    {"−", "write the plain minus sign, -"},
    {"–", "write the plain minus sign, -"},
    {"≤", "write <="},
    {"≥", "write >="},
    {"≠", "write !="},
    {"‘", "use a straight quote, '"},
    {"’", "use a straight quote, '"},
    {"“", "use a straight quote, '"},
    {"”", "use a straight quote, '"},
    {"`", "use a straight quote, '"},
};

static const char *const SIGNS[] = {"<=", ">=", "==", "!=", "<", ">", "+",
                                    "-",  "*",  "/",  "%",  "(", ")", ","};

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
    if (*start == '.' && !strspn(start + 1, DIGITS))
        return invalid(start, short_string("this dot joins nothing; write a name with no spaces, "
                                           "as in hero.health, or a number such as 0.5"));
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

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The longer sign wins, so that != is ours, while ! and !== are not. */
static Token read_sign(const char *at) {
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(SIGNS) && !length; i++)
        if (starts_with(at, SIGNS[i])) length = strlen(SIGNS[i]);
    for (int i = 0; i < COUNT_OF(FOREIGN_SIGNS); i++) {
        const char *sign = FOREIGN_SIGNS[i].sign;
        if (*sign == *at && starts_with(at, sign) && strlen(sign) > length)
            return invalid(at,
                           short_string("a formula has no %s; %s", sign, FOREIGN_SIGNS[i].mend));
    }
    if (length) return token_of(TOKEN_SIGN, at, length);
    if (*at > ' ' && *at <= '~')
        return invalid(at, short_string("a formula has no %c; delete it", *at));
    const char *next = at;
    return invalid(at, short_string("unexpected character %.100s; delete it",
                                    format_character(utf8_next(&next)).text));
}

Token token_read(const char *at) {
    at += strspn(at, " \t\r\n");
    if (!*at) return token_of(TOKEN_END, at, 0);
    if (strchr(DIGITS ".", *at)) return read_number(at);
    if (strchr(LETTERS, *at)) return token_of(TOKEN_NAME, at, strspn(at, LETTERS DIGITS "."));
    if (*at == '\'' || *at == '"') return read_quoted(at);
    return read_sign(at);
}
