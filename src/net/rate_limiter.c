#include "net/rate_limiter.h"

#include "base/hash.h"

/* One home has a whole IPv6 network, so only that half of the address counts. */
static int bucket_of(Ip sender) {
    Hash hash = {0};
    for (int i = 0; i < (ip_is_v4(sender) ? IP_BYTES : IP_BYTES / 2); i++)
        hash_int(&hash, sender.bytes[i]);
    return (int)(scramble(hash.value) % RATE_LIMIT_BUCKETS);
}

bool rate_limiter_allows(const RateLimiter *limiter, Rate rate, Ip sender, int64_t now) {
    return limiter->forgiven_at[bucket_of(sender)] - now <= (rate.burst - 1) * rate.period;
}

void rate_limiter_count(RateLimiter *limiter, Rate rate, Ip sender, int64_t now) {
    int64_t *forgiven_at = &limiter->forgiven_at[bucket_of(sender)];
    *forgiven_at = (*forgiven_at > now ? *forgiven_at : now) + rate.period;
}
