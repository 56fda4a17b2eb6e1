/* What only a session in the sandbox does: it uses tools, and reloads files as they are saved. */
#pragma once

#include "session/session.h"

/* Gives the first seat a command, and runs the one tick that carries it out. */
void session_command(Session *session, Command command);
/* Applies any files that have been saved since the last call. If they have errors, the old tables
 * play on and `reload_error` says why. */
void session_reload(Session *session);
