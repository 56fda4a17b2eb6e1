/* Runs and shows the countdown that session_count_down begins. */
#pragma once

#include "session/session.h"

/* Returns true while the run must wait. */
bool countdown_advance(Session *session, int64_t nanoseconds);
void countdown_draw(const Session *session);
