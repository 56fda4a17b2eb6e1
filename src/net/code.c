#include "net/code.h"

#include "base/hash.h"
#include "driver/setup_code.h"
#include "platform/secret.h"

enum { INVENTED_LETTERS = 6, FREE_GUESSES = 5 };
static const int64_t NANOSECONDS_A_GUESS = 3000000000;

Code code_invent(void) {
    Code code = {{0}};
    uint64_t bits = secret_bits();
    for (int i = 0; i < INVENTED_LETTERS; i++, bits /= 32)
        code.letters[i] = SETUP_CODE_LETTERS[bits % 32];
    return code;
}

static Code tidied(const Code *code) {
    Code tidy = {{0}};
    char *out = tidy.letters;
    for (const char *in = code->letters; *in; in++)
        if (*in != '-' && *in != ' ') *out++ = *in;
    text_lower(tidy.letters);
    for (char *letter = tidy.letters; *letter; letter++)
        *letter = *letter == 'o' ? '0' : *letter == 'i' || *letter == 'l' ? '1' : *letter;
    return tidy;
}

bool code_from(const char *text, Code *code, Error *error) {
    bool sound = strlen(text) <= CODE_MAX_LETTERS;
    for (const char *letter = text; *letter; letter++) sound &= *letter >= ' ' && *letter <= '~';
    *code = (Code){{0}};
    if (sound) memcpy(code->letters, text, strlen(text));
    return *tidied(code).letters ||
           fail(error, "a code is 1 to %d plain letters, digits or signs", CODE_MAX_LETTERS);
}

/* It takes the same time however many letters are right. */
bool code_matches(const Code *code, const Code *predicted) {
    const Code first = tidied(code), second = tidied(predicted);
    int difference = 0;
    for (int i = 0; i < CODE_MAX_LETTERS; i++) difference |= first.letters[i] ^ second.letters[i];
    return difference == 0;
}

static int bucket_of(uint32_t host) {
    return (int)(scramble(host) % RATE_LIMIT_BUCKETS);
}

bool join_limiter_allows(const JoinRateLimiter *limiter, uint32_t host, int64_t now) {
    return limiter->forgiven_at[bucket_of(host)] - now <= (FREE_GUESSES - 1) * NANOSECONDS_A_GUESS;
}

void join_limiter_count_failure(JoinRateLimiter *limiter, uint32_t host, int64_t now) {
    int64_t *forgiven_at = &limiter->forgiven_at[bucket_of(host)];
    *forgiven_at = (*forgiven_at > now ? *forgiven_at : now) + NANOSECONDS_A_GUESS;
}
