/* Draws the sandbox's damage meter and its list of triggers, at the left of the window. */
#pragma once

#include "session/session.h"

/* During play an empty panel is left out, since it would only hide foes. */
void monitor_panels_draw(const Session *session, bool even_if_empty);
