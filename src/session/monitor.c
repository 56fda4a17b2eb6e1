#include "session/monitor.h"

static MeteredSource *find_source(Monitor *monitor, const char *table, const char *row) {
    for (MeteredSource *source = monitor->sources;
         source < monitor->sources + monitor->source_count; source++)
        if (strcmp(source->row, row) == 0 && strcmp(source->table, table) == 0) return source;
    const bool is_other = !*table && strcmp(row, "other") == 0;
    if (!is_other && monitor->source_count >= METERED_SOURCES - 1)
        return find_source(monitor, "", "other");
    monitor->sources[monitor->source_count] = (MeteredSource){.table = table, .row = row};
    return &monitor->sources[monitor->source_count++];
}

static int64_t second_of(const Monitor *monitor, GameTime time) {
    return time > monitor->since ? (time - monitor->since) / SECOND : 0;
}

static void note_damage(void *observer, const DamageNote *note) {
    Monitor *monitor = observer;
    MeteredSource *source = find_source(monitor, note->table, note->row);
    const int64_t second = second_of(monitor, note->time);
    for (int i = 1; i <= METERED_SECONDS && source->last_second + i <= second; i++)
        source->recent[(source->last_second + i) % METERED_SECONDS] = 0;
    source->last_second = second;
    source->recent[second % METERED_SECONDS] += note->amount;
    source->total += note->amount;
    for (; source > monitor->sources && source[-1].total < source->total; source--) {
        const MeteredSource overtaken = source[-1];
        source[-1] = *source;
        *source = overtaken;
    }
}

static bool is_same_trigger(const TriggerNote *a, const TriggerNote *b) {
    return strcmp(a->row, b->row) == 0 && strcmp(a->trigger, b->trigger) == 0 &&
           strcmp(a->table, b->table) == 0;
}

static WatchedTrigger *find_trigger(Monitor *monitor, const TriggerNote *note) {
    WatchedTrigger *stalest = monitor->triggers;
    for (WatchedTrigger *watched = monitor->triggers;
         watched < monitor->triggers + monitor->trigger_count; watched++) {
        if (is_same_trigger(&watched->last, note)) return watched;
        if (watched->last.time < stalest->last.time) stalest = watched;
    }
    WatchedTrigger *fresh = monitor->trigger_count < WATCHED_TRIGGERS
                                ? &monitor->triggers[monitor->trigger_count++]
                                : stalest;
    fresh->count = 0;
    return fresh;
}

static void note_trigger(void *observer, const TriggerNote *note) {
    WatchedTrigger *watched = find_trigger(observer, note);
    watched->last = *note;
    watched->count += !note->waits;
}

void monitor_restart(Monitor *monitor, Run *run) {
    monitor->since = run_status(run).clock.now;
    monitor->source_count = monitor->trigger_count = 0;
    run->events.observer = monitor;
    run->events.observe_damage = note_damage;
    run->events.observe_trigger = note_trigger;
}

double monitor_rate(const Monitor *monitor, const MeteredSource *source, GameTime now) {
    const int64_t second = second_of(monitor, now),
                  first = second < METERED_SECONDS ? 0 : second - METERED_SECONDS + 1;
    double sum = 0;
    for (int64_t each = first; each <= source->last_second; each++)
        sum += source->recent[each % METERED_SECONDS];
    /* A first hit in the first moment would otherwise read as a huge rate. */
    return sum / clamp_d(time_to_seconds(now - monitor->since) - (double)first, 1, METERED_SECONDS);
}
