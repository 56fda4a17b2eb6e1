/* Operations on a session that plays back a replay: status, seeking, and catching up with an
 * unfinished run in order to continue it. */
#pragma once

#include "session/seek_thread.h"
#include "session/session.h"

/* Why the playback stopped matching its replay, or an empty message. */
const Error *watching_fault(const Session *session);
/* Whether playback has failed for a reason other than a truncated replay. */
bool watching_has_failed(const Session *session);
/* Returns that player's input in the last tick. */
Input watching_input(const Session *session, int player);
/* How much of the replay's file has been played, from 0 to 1. */
float watching_share_played(const Session *session);

/* The next command in the replay that answers a choice, such as a draft pick, and its tick. */
typedef struct Answer {
    int64_t tick; /* 0 until it has been looked up. */
    Command command;
} Answer;

Answer watching_next_answer(const Session *session);

/* Seeks towards the goal, starting from the nearest seek point; call it once a frame. Returns true
 * when the goal is reached or the replay has ended. */
bool watching_seek(Session *session, SeekThread *seek_thread, Moment goal);

/* Moves a session that has not ticked yet to the savestate, if that belongs to its replay. */
void watching_restore(Session *session, const Bytes *savestate);
/* Starts continuing the unfinished run with that id, whose replay the session is playing. Skips
 * ahead to the run's savestate if this build can read it. */
void watching_begin_continuing(Session *session, const char *run_id);
/* Simulates more of the replay; call it once a frame. Returns true when the end is reached. */
bool watching_catch_up(Session *session);
/* Whether the run had already ended when it was saved. Valid once watching_catch_up returns
 * true. */
bool watching_run_had_ended(const Session *session);
