#include "sim/limit.h"

static const struct {
    const char *id, *warning;
} LIMITS[] = {
#define X(NAME, id, warning) {#id, warning},
    EACH_LIMIT(X)
#undef X
};

void limit_log_update(LimitLog *log, GameTime now) {
    bool listed[LIMIT_COUNT] = {0};
    for (int i = 0; i < log->count; i++) listed[log->entries[i].limit] = true;
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (log->reached[limit] && !listed[limit])
            log->entries[log->count++] = (struct LimitEntry){limit, now};
}

const char *limit_id(Limit limit) {
    return LIMITS[limit].id;
}

ShortString limit_warning(struct LimitEntry entry) {
    if (!LIMITS[entry.limit].warning) return (ShortString){{0}};
    return short_string("limit \"%s\" reached at %s: %s", limit_id(entry.limit),
                        format_clock(time_to_seconds(entry.time)).text,
                        LIMITS[entry.limit].warning);
}
