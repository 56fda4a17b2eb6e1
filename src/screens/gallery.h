/* Opens any screen by name, for --screen and for tests. If the screen needs a run, the pilot first
 * plays one up to a suitable moment. */
#pragma once

#include "app/app.h"
#include "base/bytes.h"

/* Appends the name of every screen, one per line. */
void gallery_list(Bytes *names);
/* Fails, with a suggestion, if no screen has that name. */
bool gallery_has(const char *name, Error *error);
/* Whether that screen is opened on a run or a replay. */
bool gallery_shows_run(const char *name);
/* Opens the named screen. `seconds` is the game time to play the run up to, or 0 for the
 * default. */
bool gallery_open(App *app, const char *name, double seconds, Error *error);
