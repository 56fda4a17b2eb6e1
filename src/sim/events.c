#include "sim/events.h"

static Event timestamped(Event event, const Clock *clock) {
    event.tick = clock->ticks;
    event.time = clock->now;
    return event;
}

void events_emit(Events *events, const Clock *clock, Event event) {
    event = timestamped(event, clock);
    if (events->observe_event) events->observe_event(events->observer, &event);
    if (!events_are_full(events)) events->queue[events->count++] = event;
}

void events_emit_notable(Events *events, const Clock *clock, Event event) {
    event = timestamped(event, clock);
    event.notable = true;
    if (events->observe_event) events->observe_event(events->observer, &event);
    if (events->count < EVENTS_QUEUED) events->queue[events->count++] = event;
    if (events->journal_count < JOURNAL_LENGTH) events->journal_count++;
    events->journal[events->journal_count - 1] = event;
}
