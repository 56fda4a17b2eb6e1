/* The code that a guest needs to join, and the limit on guessing it. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { CODE_MAX_LETTERS = 32 };

typedef struct Code {
    char letters[CODE_MAX_LETTERS + 1];
} Code;

/* Six letters and digits that nobody can predict. */
Code code_invent(void);
/* Fails unless the text is short, and printable ASCII. */
bool code_from(const char *text, Code *code, Error *error);
/* Letter case, dashes and spaces do not count, and O, I and L are taken for 0, 1 and 1. */
bool code_matches(const Code *code, const Code *predicted);

enum { RATE_LIMIT_BUCKETS = 32 };

/* Addresses share a fixed number of buckets, so no number of them costs more memory or guesses
 * faster than all the buckets allow. A zeroed JoinRateLimiter is open. */
typedef struct JoinRateLimiter {
    int64_t forgiven_at[RATE_LIMIT_BUCKETS];
} JoinRateLimiter;

/* Times are in nanoseconds. */
bool join_limiter_allows(const JoinRateLimiter *limiter, uint32_t host, int64_t now);
void join_limiter_count_failure(JoinRateLimiter *limiter, uint32_t host, int64_t now);
