/* Limits what strangers can make a host do: judge join codes, and send replies.
 *
 * Senders are hashed into a fixed number of buckets, so using many addresses costs no more memory,
 * and gains no more than all the buckets together allow. A zeroed RateLimiter allows everyone. */
#pragma once

#include "platform/address.h"

enum { RATE_LIMIT_BUCKETS = 32 };

/* A bucket allows `burst` events at once, and then one each `period` nanoseconds. */
typedef struct Rate {
    int burst;
    int64_t period;
} Rate;

typedef struct RateLimiter {
    int64_t forgiven_at[RATE_LIMIT_BUCKETS]; /* When each bucket's events will all have expired. */
} RateLimiter;

bool rate_limiter_allows(const RateLimiter *limiter, Rate rate, Ip sender, int64_t now);
void rate_limiter_count(RateLimiter *limiter, Rate rate, Ip sender, int64_t now);
