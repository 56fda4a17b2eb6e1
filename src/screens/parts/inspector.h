/* Finds out what the replays that a player has copied into the archive are. What each file says of
 * itself is read at once, and then they are verified one by one on a background thread. A zeroed
 * Inspector is idle. */
#pragma once

#include "app/app.h"

typedef struct Inspector {
    Task *task; /* While it is set, only that task may use the other members. */
    Path path;
    RunInfo found;
    Replay *replay;
    Drive *playing; /* NULL unless a replay has been played part of the way. */
} Inspector;

/* Adds the files that are new in the replays folder, and reads what they say of themselves. */
void inspector_skim(App *app);
/* Call it in each frame. Returns true if it has changed a run of the archive. */
bool inspector_update(Inspector *inspector, Archive *archive);
/* A replay that was being verified stays pending. */
void inspector_stop(Inspector *inspector);
