/* The app's side of an online match, which both the lobby and the run need: advancing it, keeping
 * the router's port open, and offering the invite. */
#pragma once

#include "app/app.h"

/* Advances the match by this frame's time, and keeps its port open on the router. */
void app_advance_match(App *app, Match *match);

/* Whether this machine hosts, and its invite is complete. */
bool app_can_invite(const App *app, const Match *match);
void app_copy_invite(App *app, const Match *match);
