/* What happened during ticks, for sound, effects and the results. The rules only ever write
 * events, so they are no part of the state or its hash. */
#pragma once

#include "sim/clock.h"

typedef struct Event {
    int64_t tick;
    GameTime time;
    int kind; /* Each game has its own list, which says what the other fields mean. */
    int row, player;
    Vec2 place, toward;
    double amount;
    float measure;
    bool strong;
    bool notable; /* It is in the journal too. */
} Event;

enum { EVENTS_QUEUED = 4096, EVENTS_KEPT_FOR_NOTABLE = 256, JOURNAL_LENGTH = 2048 };

/* A zeroed Events is empty. Whoever drains the queue sets `count` back to 0. */
typedef struct Events {
    Event queue[EVENTS_QUEUED];
    int count;
    Event journal[JOURNAL_LENGTH]; /* The run's notable events. The last entry is the newest. */
    int journal_count;
} Events;

static inline bool events_are_full(const Events *events) {
    return events->count >= EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE;
}

/* For what comes by the dozen. Dropped when the queue is nearly full. */
void events_emit(Events *events, const Clock *clock, Event event);
/* For notable events, which also enter the journal. A flood of others cannot crowd them out. */
void events_announce(Events *events, const Clock *clock, Event event);
