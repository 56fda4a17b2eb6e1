/* The pause and results screens show one player of a party at a time. These tabs choose which. They
 * do nothing in a run with one player. */
#pragma once

#include "session/session.h"

void seat_tabs_act(Session *session, Action action);
void seat_tabs_draw(const Session *session, Vec2 centre);
