/* Draws the sandbox's damage meter and its list of triggers. */
#pragma once

#include "session/session.h"

enum { MONITOR_PANEL_WIDTH = 290 };

/* Draws the panels downwards from their top right corner. During play an empty panel is left out,
 * since it would only hide foes. */
void monitor_panels_draw(const Session *session, Vec2 top_right, bool even_if_empty);
