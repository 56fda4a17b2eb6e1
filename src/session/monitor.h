/* What the sandbox measures in a run: the damage that each source deals, and the triggers that go
 * off. It only listens, so it never changes the run. */
#pragma once

#include "driver/run.h"

enum { METERED_SOURCES = 64, METERED_SECONDS = 10, WATCHED_TRIGGERS = 64 };

/* The strings in these are borrowed from the run's tables. */
typedef struct MeteredSource {
    const char *table, *row; /* As in DamageNote. */
    double total;
    /* The damage in each of the last seconds of game time, at that second modulo the length. */
    double recent[METERED_SECONDS];
    int64_t last_second;
} MeteredSource;

typedef struct WatchedTrigger {
    TriggerNote last;
    int64_t count;
} WatchedTrigger;

typedef struct Monitor {
    bool hides_damage, hides_triggers, shows_hitboxes; /* What the modder has chosen to see. */
    GameTime since;
    /* The largest total comes first. When the list is full, new sources count as "other". */
    MeteredSource sources[METERED_SOURCES];
    int source_count;
    /* In the order in which they first went off. When it is full, the stalest gives way. */
    WatchedTrigger triggers[WATCHED_TRIGGERS];
    int trigger_count;
} Monitor;

/* Forgets what has been measured, and becomes the run's observer. Call it again whenever the run is
 * replaced or its clock is set. */
void monitor_restart(Monitor *monitor, Run *run);
/* Returns the source's damage a second, over the last METERED_SECONDS or since the restart. */
double monitor_rate(const Monitor *monitor, const MeteredSource *source, GameTime now);
