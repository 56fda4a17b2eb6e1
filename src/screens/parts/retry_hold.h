/* Starts a run again when the retry key has been held for a moment, in a game that allows it. */
#pragma once

#include "session/session.h"

/* Zero this to begin with. */
typedef struct RetryHold {
    bool is_held;
    Device device;
    float seconds;
} RetryHold;

/* Only a new press counts, so one that is still held from the last run does nothing. */
void retry_hold_act(RetryHold *hold, const Session *session, Action action);
/* Returns true if it has started the run again, which closes the present screens. */
bool retry_hold_advance(RetryHold *hold, Session *session, int64_t nanoseconds);
void retry_hold_draw(const RetryHold *hold, const Ui *ui);
