/* Draws the sandbox's damage meter and its list of triggers, at the left of the window. */
#pragma once

#include "session/session.h"

void monitor_panels_draw(const Session *session);
