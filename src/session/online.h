/* Advances an online session. Unlike a local run, it keeps going while a menu is open. */
#pragma once

#include "session/session.h"

/* Call this every frame, whichever screen is on top. Pass false for `attending` while another
 * screen covers the run, and the local player gives no input. */
void online_advance(Session *session, bool attending);
