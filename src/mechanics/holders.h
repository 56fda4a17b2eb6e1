/* What is remembered about each body: its counters, cooldowns, timers and statuses. */
#pragma once

#include "mechanics/bodies.h"

static inline Holder *holder_at(const Mechanics *mechanics, int number) {
    return free_list_at(&mechanics->holders, number);
}

static inline Status *status_at(const Mechanics *mechanics, int number) {
    return number ? free_list_at(&mechanics->statuses, number) : NULL;
}

static inline Variable *variable_at(const Mechanics *mechanics, int number) {
    return number ? free_list_at(&mechanics->variables, number) : NULL;
}

static inline const StatusSummary *holder_summary(const Mechanics *mechanics, int number) {
    return &holder_at(mechanics, number)->summary;
}

static inline const StatusSummary *player_summary(const Mechanics *mechanics, int player) {
    return holder_summary(mechanics, FIRST_PLAYER_HOLDER + player);
}

/* Fetches the holders and statuses of foes that are about to be hit, so that the cache misses
 * overlap. It must not be inline: GCC drops a call that it can see does nothing but prefetch. */
void holders_prefetch(const Mechanics *mechanics, Found foes);

/* Fetches what updating these holders will read. Each is reached through the one before it and all
 * are scattered in memory, so fetching a batch in stages lets the cache misses overlap. */
void holders_prefetch_bearers(const Mechanics *mechanics, const int *holders, int count);

/* Sets when statuses_update must next look at the holder. */
static inline void holder_set_status_alarm(Mechanics *mechanics, int number, GameTime alarm) {
    mechanics->status_alarms[number] = alarm;
    GameTime *of_batch =
        &mechanics->batch_alarms[holder_at(mechanics, number)->watched_at / WATCH_BATCH];
    if (alarm < *of_batch) *of_batch = alarm;
}

/* The summary of a body with no status. */
#define NEUTRAL_SUMMARY ((StatusSummary){.speed = 1, .damage_taken = 1, .tint = 0xFFFFFF})

/* Empties the pools, and makes the holders of the world and the players. */
void holders_reset(Mechanics *mechanics);
/* Returns the number of the body's holder, or 0 if it has none. */
int holder_find(const Mechanics *mechanics, Body body);
/* Makes the holder if it is missing. Returns 0 if the body has gone, or there is no room. */
int holder_ensure(Mechanics *mechanics, Body body);
/* Forgets a foe or an attack. `number` is the `holder` of its record, and may be 0. */
void holder_release(Mechanics *mechanics, int number);
/* Releases the holder of a living body if it has nothing left to remember. */
void holder_release_if_empty(Mechanics *mechanics, int number);
void holder_set_summary(Mechanics *mechanics, Holder *holder, StatusSummary summary);

/* Returns whatever fired an attack or spawned a foe, which may be nobody. */
Body body_owner(const Mechanics *mechanics, Body body);
void foe_set_owner(Mechanics *mechanics, Body foe, Body owner);

/* Returns NULL if the holder, which may be 0, has no such variable. */
Variable *variable_find(const Mechanics *mechanics, int holder, VariableKind kind, uint64_t key);
/* A new variable is zeroed. Returns NULL if the holder is 0, or there is no room. */
Variable *variable_ensure(Mechanics *mechanics, int holder, VariableKind kind, uint64_t key);
/* Forgets the cooldowns and timers of the rules from `first` up to `end`. */
void variables_forget_rules(Mechanics *mechanics, int holder, int first, int end);

/* Returns the holder's status of that row, even one that has run out, or NULL. */
Status *status_find(const Mechanics *mechanics, int holder, int row);
int status_stacks(const Mechanics *mechanics, int holder, int row);
