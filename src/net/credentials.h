/* What lets a guest into a match: the secret in the host's invite, or its short join code. Each
 * gives a key, with which the two sides authenticate their handshake. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { CODE_MAX_LETTERS = 32, SECRET_BYTES = 16, SALT_BYTES = 16, KEY_BYTES = 32 };

typedef struct Code {
    char letters[CODE_MAX_LETTERS + 1];
} Code;

typedef struct Secret {
    uint8_t bytes[SECRET_BYTES];
} Secret;

typedef struct Salt {
    uint8_t bytes[SALT_BYTES];
} Salt;

typedef struct Key {
    uint8_t bytes[KEY_BYTES];
} Key;

/* A host's. They serve for as many runs as it hosts in a row. */
typedef struct Credentials {
    Secret secret;
    Code code;
    Salt salt;
    Key secret_key, code_key;
} Credentials;

/* Fails unless the text is at most CODE_MAX_LETTERS characters of printable ASCII, with at least
 * one that is not a dash or a space. */
bool code_from(const char *text, Code *code, Error *error);

Key key_of_secret(const Secret *secret);
/* Stretches the code with a password hash, which takes about a tenth of a second. It ignores case,
 * dashes and spaces, and treats O as 0, and I and L as 1. */
Key key_of_code(const Code *code, const Salt *salt);

/* An empty code is replaced by six unpredictable letters and digits. */
Credentials credentials_create(Code code);
