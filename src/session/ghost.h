/* A ghost: a second simulation, of a replay or of the pilot, for a run to be raced against.
 *
 * It shares nothing with the live run but the tables, so it cannot change that run. It is simulated
 * ahead on a background thread, a slice at a time, and all that is kept of each tick is a sample.
 * A frame therefore costs the same however heavy the ghost's own run is. */
#pragma once

#include "driver/drive.h"
#include "ui/view.h"

typedef struct GhostSample {
    GameTime time;
    int64_t score;
    GhostBody bodies[MAX_PLAYERS];
} GhostSample;

/* How far a ghost has been simulated. */
typedef struct GhostProgress {
    RunStatus status;
    bool is_done;
    Error fault; /* Why its replay stopped matching, unless it was only cut short. */
} GhostProgress;

typedef struct Ghost Ghost;

/* Takes ownership of a drive that has not ticked yet. */
Ghost *ghost_create(Drive *drive, const ViewType *view);
void ghost_destroy(Ghost *ghost);

/* Call it in each frame, with the live run's time. It never waits. */
void ghost_update(Ghost *ghost, GameTime now);
/* Waits until the ghost has been simulated that far, or to its end. */
void ghost_wait_for(Ghost *ghost, GameTime time);

const GhostProgress *ghost_progress(const Ghost *ghost);
/* Gives the score of the last tick up to that time, and places between it and the next. After its
 * end a ghost keeps its score, and has no bodies. Returns false if it has not got that far yet. */
bool ghost_at(const Ghost *ghost, GameTime time, GhostSample *sample);
