/* What only a session that plays a replay does. */
#pragma once

#include "session/seek_thread.h"
#include "session/session.h"

/* Why the playback stopped matching its replay, or an empty message. */
const Error *watching_fault(const Session *session);
/* Whether that fault is real, and not merely a replay that was cut short. */
bool watching_has_failed(const Session *session);
/* What that player held in the last tick. */
Input watching_input(const Session *session, int player);
/* How much of the replay's file has been played, from 0 to 1. */
float watching_share_played(const Session *session);

/* The next command that answers a choice, and the tick that carries it. */
typedef struct Answer {
    int64_t tick; /* 0 until it has been looked up. */
    Command command;
} Answer;

Answer watching_next_answer(const Session *session);

/* Moves towards the goal for at most one frame's time, from the nearest seek point. Returns whether
 * it has arrived, or the replay has ended. */
bool watching_seek(Session *session, SeekThread *seek_thread, Moment goal);

/* Marks the replay as that unfinished run, and skips ahead to its savestate if this build can read
 * it. */
void watching_begin_continuing(Session *session, const char *run_id);
/* Simulates on for at most one frame's time. Returns whether the replay has been played to its end.
 */
bool watching_catch_up(Session *session);
/* After that: whether the run had already ended when it was saved. */
bool watching_run_had_ended(const Session *session);
