/* What an online session adds. Unlike a local run, it keeps going while a menu is open. */
#pragma once

#include "session/session.h"

/* Call it in every frame, whichever screen is on top. Unless `attending`, the local player gives no
 * input. */
void online_advance(Session *session, bool attending);

/* Whether the pilot holds this player's seat while the run is brought up to date. */
static inline bool online_is_catching_up(const Session *session) {
    return session->mode == SESSION_ONLINE && session->launch.match->catching_up;
}
