/* Events report what happened during ticks, for sound, effects and the results screen. The rules
 * write events but never read them, so events are not part of the state or its hash. */
#pragma once

#include "sim/clock.h"

typedef struct Event {
    int64_t tick;
    GameTime time;
    int kind; /* From the game's own event enum, which documents the other fields. */
    int row, player;
    Vec2 place, toward;
    double amount;
    float measure;
    bool strong;
    bool notable; /* Set by events_emit_notable: the event is also in the journal. */
} Event;

enum { EVENTS_QUEUED = 4096, EVENTS_KEPT_FOR_NOTABLE = 256, JOURNAL_LENGTH = 2048 };

/* A trigger that has gone off, or that has to wait for the budget. */
typedef struct TriggerNote {
    GameTime time;
    const char *table, *row, *trigger, *on;
    int player;
    Vec2 place;
    double amount;
    bool waits;
} TriggerNote;

/* A zeroed Events is empty. Whoever drains the queue sets `count` back to 0. */
typedef struct Events {
    Event queue[EVENTS_QUEUED];
    int count;
    /* All of the run's notable events, oldest first. When the journal is full, each new event
     * overwrites the last entry. */
    Event journal[JOURNAL_LENGTH];
    int journal_count;
    /* If it is set, it is told of every trigger as it goes off. */
    void (*observe_trigger)(void *observer, const TriggerNote *note);
    void *observer;
} Events;

static inline bool events_are_full(const Events *events) {
    return events->count >= EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE;
}

/* Queues an ordinary, frequent event such as a hit. It is dropped if the queue is nearly full. */
void events_emit(Events *events, const Clock *clock, Event event);
/* Queues a notable event and adds it to the journal. The end of the queue is reserved for notable
 * events, so a flood of ordinary ones cannot crowd them out. */
void events_emit_notable(Events *events, const Clock *clock, Event event);
