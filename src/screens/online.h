/* What a session does differently when it is online: the run cannot wait for anyone's menus. */
#pragma once

#include "screens/session.h"

/* Call it each frame, whatever screen is on top. Unless `attending`, the player stands still. */
void online_advance(Session *session, bool attending);
/* Leaves the match, and does what its ending calls for. Only the first call counts. */
void online_close(Session *session);
void online_draw(const Session *session);

/* Opens the lobby again, at the same address and with the same code. */
void online_meet_again(Session *session);
