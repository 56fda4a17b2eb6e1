/* The extra features of a sandbox session: tool commands, and hot reload of edited files. */
#pragma once

#include "session/session.h"

/* Gives the first seat a command, and runs the one tick that carries it out. */
void sandbox_run_command(Session *session, Command command);
/* Whether that tool, which must be a switch, is off. */
bool sandbox_tool_is_off(const Session *session, const Tool *tool);
/* The last minute that the clock can be set to. */
int sandbox_last_minute(const Session *session);
/* Applies any files that have been saved since the last call. If they have errors, the run keeps
 * its old tables and `reload_error` says why. */
void sandbox_reload(Session *session);
/* Forgets the damage and the triggers that have been measured. */
void sandbox_restart_monitor(Session *session);
