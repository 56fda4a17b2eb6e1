/* Moves a session through time at full speed. Its view is fed only the last moments, and silently.
 */
#pragma once

#include "driver/seek_index.h"
#include "session/session.h"

/* To that game time, and with a `choice` on to the next one that opens that screen. A player's seat
 * stands idle meanwhile, which makes the run practice. */
void fast_forward_to(Session *session, double seconds, const SceneType *choice);
/* Goes on for no longer than a frame should take. Returns whether it has arrived, or the run ended.
 */
bool fast_forward_toward(Session *session, Moment goal);
