/* Splits a formula into tokens, and names the mistakes that can be seen in a single one. */
#pragma once

#include <stdbool.h>

#include "base/short_string.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_NAME,   /* A name, with any dots in it. */
    TOKEN_QUOTED, /* `text` leaves the quotes out. */
    TOKEN_SIGN,   /* An operator, a bracket or a comma. */
    TOKEN_INVALID /* `text` is the error message. */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *start, *end;
    ShortString text; /* In lower case. */
    double number;
} Token;

/* Returns the first token at or after `at`. */
Token token_read(const char *at);
