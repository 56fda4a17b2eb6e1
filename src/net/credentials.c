#include "net/credentials.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/base32.h"
#include "base/short_string.h"
#include "platform/secret.h"

static_assert(SALT_BYTES == crypto_pwhash_SALTBYTES, "the salt is the password hash's");

/* Both sides must stretch a code alike, so these are part of the protocol. They are what libsodium
 * calls its interactive limits. */
enum { STRETCH_PASSES = 2, STRETCH_BYTES = 64 << 20 };

static Code generate_code(void) {
    enum { LETTERS = 6 };
    Code code = {{0}};
    uint64_t bits = secret_bits();
    for (int i = 0; i < LETTERS; i++, bits /= 32) code.letters[i] = BASE32_LETTERS[bits % 32];
    return code;
}

static Code normalized(const Code *code) {
    Code result = {{0}};
    char *out = result.letters;
    for (const char *in = code->letters; *in; in++) {
        if (*in == '-' || *in == ' ') continue;
        *out = *in;
        if (base32_value(*in) != NOT_BASE32) *out = BASE32_LETTERS[base32_value(*in)];
        out++;
    }
    text_lower(result.letters);
    return result;
}

bool code_from(const char *text, Code *code, Error *error) {
    bool valid = strlen(text) <= CODE_MAX_LETTERS;
    for (const char *letter = text; *letter; letter++) valid &= *letter >= ' ' && *letter <= '~';
    *code = (Code){{0}};
    if (valid) memcpy(code->letters, text, strlen(text));
    return *normalized(code).letters ||
           fail(error, "a code is 1 to %d plain letters, digits or signs", CODE_MAX_LETTERS);
}

Key key_of_secret(const Secret *secret) {
    Key key;
    crypto_generichash(key.bytes, KEY_BYTES, secret->bytes, SECRET_BYTES, NULL, 0);
    return key;
}

Key key_of_code(const Code *code, const Salt *salt) {
    const Code plain = normalized(code);
    Key key;
    if (crypto_pwhash(key.bytes, KEY_BYTES, plain.letters, strlen(plain.letters), salt->bytes,
                      STRETCH_PASSES, STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0)
        return key;
    fputs("tidestorm: out of memory, while stretching the join code\n", stderr);
    exit(EXIT_FAILURE);
}

Credentials credentials_create(Code code) {
    Credentials credentials = {.code = *code.letters ? code : generate_code()};
    secret_fill(&credentials.secret, sizeof credentials.secret);
    secret_fill(&credentials.salt, sizeof credentials.salt);
    credentials.secret_key = key_of_secret(&credentials.secret);
    credentials.code_key = key_of_code(&credentials.code, &credentials.salt);
    return credentials;
}
