#include "net/code.h"

#include "base/hash.h"
#include "driver/setup_code.h"
#include "platform/secret.h"

enum { GENERATED_LETTERS = 6, FREE_ATTEMPTS = 5 };
static const int64_t NANOSECONDS_PER_ATTEMPT = 3000000000;

Code code_generate(void) {
    Code code = {{0}};
    uint64_t bits = secret_bits();
    for (int i = 0; i < GENERATED_LETTERS; i++, bits /= 32)
        code.letters[i] = SETUP_CODE_LETTERS[bits % 32];
    return code;
}

static Code normalized(const Code *code) {
    Code result = {{0}};
    char *out = result.letters;
    for (const char *in = code->letters; *in; in++)
        if (*in != '-' && *in != ' ') *out++ = *in;
    text_lower(result.letters);
    for (char *letter = result.letters; *letter; letter++)
        *letter = *letter == 'o' ? '0' : *letter == 'i' || *letter == 'l' ? '1' : *letter;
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

/* The comparison takes the same time however many letters match, so timing reveals nothing. */
bool code_matches(const Code *code, const Code *attempt) {
    const Code first = normalized(code), second = normalized(attempt);
    int difference = 0;
    for (int i = 0; i < CODE_MAX_LETTERS; i++) difference |= first.letters[i] ^ second.letters[i];
    return difference == 0;
}

static int bucket_of(uint32_t host) {
    return (int)(scramble(host) % RATE_LIMIT_BUCKETS);
}

bool join_limiter_allows(const JoinRateLimiter *limiter, uint32_t host, int64_t now) {
    return limiter->forgiven_at[bucket_of(host)] - now <=
           (FREE_ATTEMPTS - 1) * NANOSECONDS_PER_ATTEMPT;
}

void join_limiter_count_failure(JoinRateLimiter *limiter, uint32_t host, int64_t now) {
    int64_t *forgiven_at = &limiter->forgiven_at[bucket_of(host)];
    *forgiven_at = (*forgiven_at > now ? *forgiven_at : now) + NANOSECONDS_PER_ATTEMPT;
}
