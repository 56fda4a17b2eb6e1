/* The join code that a guest needs to enter a match, and the rate limit on wrong attempts. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { CODE_MAX_LETTERS = 32 };

typedef struct Code {
    char letters[CODE_MAX_LETTERS + 1];
} Code;

/* Returns an unpredictable code of six letters and digits. */
Code code_generate(void);
/* Fails unless the text is at most CODE_MAX_LETTERS characters of printable ASCII, with at least
 * one that is not a dash or a space. */
bool code_from(const char *text, Code *code, Error *error);
/* Ignores case, dashes and spaces, and treats O as 0, and I and L as 1. */
bool code_matches(const Code *code, const Code *attempt);

enum { RATE_LIMIT_BUCKETS = 32 };

/* Limits wrong join codes per IP address. Addresses are hashed into a fixed number of buckets, so
 * using many addresses costs no more memory, and allows no more attempts than all the buckets
 * together. A zeroed JoinRateLimiter allows everyone. */
typedef struct JoinRateLimiter {
    /* When each bucket's failures will all have expired. */
    int64_t forgiven_at[RATE_LIMIT_BUCKETS];
} JoinRateLimiter;

/* `host` is the sender's IP address, and `now` is in nanoseconds. */
bool join_limiter_allows(const JoinRateLimiter *limiter, uint32_t host, int64_t now);
void join_limiter_count_failure(JoinRateLimiter *limiter, uint32_t host, int64_t now);
