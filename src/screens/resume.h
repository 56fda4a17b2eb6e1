/* The screen that simulates a replay behind a progress bar, and then hands it to the player. It
 * opens over the viewer, whose session it takes. */
#pragma once

#include "session/session.h"

typedef struct Resuming {
    Scene scene;
    Moment practice_from; /* Where practice starts. It is unused when a run is being continued. */
} Resuming;
