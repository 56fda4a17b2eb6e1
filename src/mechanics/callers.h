/* Who holds which rows, and what happens when a body takes one up: its timers start, and its start
 * triggers are queued. */
#pragma once

#include "mechanics/holders.h"

Caller caller_of_item(const Mechanics *mechanics, Body holder, const Item *item);
Caller caller_of_status(const Mechanics *mechanics, Body bearer, const Status *status);
/* For the row of a foe, or of an attack's weapon. */
Caller caller_of_body(const Mechanics *mechanics, Body body);

/* Returns an occasion that concerns only the body itself, at its place. */
Occasion occasion_of_body(const Mechanics *mechanics, TriggerEvent on, Body body);

/* Adds a trigger to the waiting queue, or reports the limit if that is full. */
void caller_queue(Mechanics *mechanics, Waiting waiting);
/* Has the occasion raised when the waiting triggers next run, if any row could hear it. */
void occasion_queue(Mechanics *mechanics, const Occasion *occasion);
/* Queues the heal event. Call it just before a player or a foe is healed by the row `entry`. */
void occasion_queue_healing(Mechanics *mechanics, Body body, double amount, int entry);
/* Starts the timers among the row's triggers, and queues its start triggers. `events` has a bit for
 * each of the two that applies. */
void caller_begin(Mechanics *mechanics, const Caller *caller, unsigned events);
/* Call this when a foe has spawned or changed its row, and when an attack has been launched.
 * `old_entry` is the row that it had, or NO_ENTRY. */
void body_begin(Mechanics *mechanics, Body body, int old_entry);
