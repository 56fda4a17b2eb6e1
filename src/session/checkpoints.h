/* A few savestates of a run, kept in memory so that practising its last moments starts at once. A
 * zeroed Checkpoints has none. */
#pragma once

#include "driver/seek_index.h"

typedef struct Checkpoint {
    Clock clock;
    Bytes savestate;
} Checkpoint;

typedef struct Checkpoints {
    Checkpoint first; /* Where the session was restored or taken over. */
    Checkpoint older, newer;
} Checkpoints;

void checkpoints_release(Checkpoints *checkpoints);
/* Saves the run in place of the older checkpoint, and returns the savestate. Call recorder_flush
 * first. */
const Bytes *checkpoints_add(Checkpoints *checkpoints, Run *run);
/* Returns the latest savestate that is not past the moment. It is empty if there is none. */
const Bytes *checkpoints_find(const Checkpoints *checkpoints, Moment moment);
