/* Tutorial hints. Each fades in and out during a run and is shown only once: the player's settings
 * store which have been seen for each game.
 *
 * Lessons come in a fixed order. A cue comes at its own moment, such as the first surge. A
 * lesson or a later cue that it interrupts is shown again, unless there was time to read it. */
#pragma once

#include "session/session.h"

/* Zero this at the start of a run. */
typedef struct Hints {
    ShortString text; /* The current hint, or empty until the next one applies. */
    float age;
    int cue; /* 1 + the number of the cue that is showing, or 0. */
} Hints;

void hints_advance(Hints *hints, const Session *session, float seconds);
void hints_draw(const Hints *hints, const Session *session);

/* Marks every game's hints as unseen. */
void hints_reset(App *app);
/* Whether no hint of any game has been seen. */
bool hints_none_seen(const App *app);
