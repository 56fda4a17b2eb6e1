/* Draws a session for the screens that show one. */
#pragma once

#include "session/session.h"

void session_draw_world(const Session *session);
void session_draw_hud(const Session *session);
/* Fills the window with a progress bar, for a run that is being played forward at full speed. */
void session_draw_progress(const Session *session, const char *title, const char *line,
                           float share);
/* Online, says so while the run waits for another player's inputs. */
void session_draw_waiting(const Session *session);
