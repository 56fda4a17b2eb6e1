/* The extra features of a sandbox session: tool commands, and hot reload of edited files. */
#pragma once

#include "session/session.h"

/* Gives the first seat a command, and runs the one tick that carries it out. */
void session_command(Session *session, Command command);
/* Whether that tool, which must be a switch, is off. */
bool session_tool_is_off(const Session *session, const Tool *tool);
/* The last minute that the clock can be set to. */
int session_last_minute(const Session *session);
/* Applies any files that have been saved since the last call. If they have errors, the run keeps
 * its old tables and `reload_error` says why. */
void session_reload(Session *session);
/* Forgets the damage and the triggers that have been measured. */
void session_restart_monitor(Session *session);
