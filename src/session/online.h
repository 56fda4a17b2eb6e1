/* What a session does differently when it is online: the run cannot wait for anyone's menus. */
#pragma once

#include "session/session.h"

/* Call it each frame, whatever screen is on top. Unless `attending`, the player stands still. */
void online_advance(Session *session, bool attending);
