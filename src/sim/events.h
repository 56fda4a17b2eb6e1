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

/* The members of an Event that a kind fills in, as bits. */
enum { EVENT_HAS_PLAYER = 1, EVENT_HAS_PLACE = 2, EVENT_HAS_DESTINATION = 4 /* in `toward` */ };

/* Describes one kind of event for the trace. Scripts depend on these names, so never change one. */
typedef struct EventType {
    const char *name;
    const char *table; /* The table that `row` indexes, or NULL. */
    unsigned has;
    /* What these members of the Event are called. Each is NULL if the kind does not use it. */
    const char *amount, *measure, *strong;
    const char *table_if_strong; /* If it is set, it replaces `table` in a `strong` event. */
    const char *name_in_batch;   /* If it is set, it replaces `name` during a SpawnBatch. */
} EventType;

/* The foes that one row spawns together. It is the same in every run of a seed. */
typedef struct SpawnBatch {
    const char *table, *row; /* Both are NULL outside a batch. */
    int64_t number;          /* Counted from 1 within the row. */
} SpawnBatch;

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

/* An effect that acts on one target. */
typedef struct EffectNote {
    GameTime time;
    const char *table, *row, *effect;
    const char *what; /* The row or counter that it names, or "". */
    const char *to;   /* The target's row, or "" if it has gone. */
    int player;
    double amount; /* NAN if it has none. */
} EffectNote;

/* Health that a foe has lost. */
typedef struct DamageNote {
    GameTime time;
    /* The row behind it. If there is none, `table` is "" and `row` is a word such as "bomb". */
    const char *table, *row;
    int player;
    double amount;
    /* "crush", "spread" or "conduction" if the crowd dealt it, and otherwise NULL. */
    const char *by;
    bool is_hit; /* An attack dealt it by striking, and not through a trigger or a status. */
} DamageNote;

/* A zeroed Events is empty. Whoever drains the queue sets `count` back to 0. */
typedef struct Events {
    Event queue[EVENTS_QUEUED];
    int count;
    /* All of the run's notable events, oldest first. When the journal is full, each new event
     * overwrites the last entry. */
    Event journal[JOURNAL_LENGTH];
    int journal_count;
    SpawnBatch batch; /* The batch that is spawning just now. */
    /* Each of these that is set is told of everything as it happens, however full the queue is. */
    void (*observe_event)(void *observer, const Event *event);
    void (*observe_trigger)(void *observer, const TriggerNote *note);
    void (*observe_effect)(void *observer, const EffectNote *note);
    void (*observe_damage)(void *observer, const DamageNote *note);
    void *observer;
} Events;

static inline bool events_are_full(const Events *events) {
    return events->count >= EVENTS_QUEUED - EVENTS_KEPT_FOR_NOTABLE;
}

/* Whether nobody would hear of an ordinary event, so that the work of making one can be skipped. */
static inline bool events_go_unheard(const Events *events) {
    return events_are_full(events) && !events->observe_event;
}

/* Queues an ordinary, frequent event such as a hit. It is dropped if the queue is nearly full. */
void events_emit(Events *events, const Clock *clock, Event event);
/* Queues a notable event and adds it to the journal. The end of the queue is reserved for notable
 * events, so a flood of ordinary ones cannot crowd them out. */
void events_emit_notable(Events *events, const Clock *clock, Event event);
