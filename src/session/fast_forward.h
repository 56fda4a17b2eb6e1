/* Simulates a session as fast as possible. Only the events of the last moments reach the view, so
 * that effects look right on arrival, and they play no sound. */
#pragma once

#include "driver/seek_index.h"
#include "session/session.h"

/* Simulates up to `seconds` of game time. If `choice` is not NULL, it then continues until the run
 * waits for a choice that opens that screen, for up to five more minutes. If a player holds the
 * first seat, it gives no input meanwhile, and the run becomes practice. */
void fast_forward_to(Session *session, double seconds, const SceneType *choice);
/* Simulates towards the goal for at most 100 ms of real time; call it once a frame. Returns true
 * when the goal is reached or the run has ended. */
bool fast_forward_toward(Session *session, Moment goal);
