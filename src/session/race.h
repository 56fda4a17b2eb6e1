/* A run's race against a ghost: who the rival is, and both scores at each second. */
#pragma once

#include "session/ghost.h"
#include "session/launch.h"

typedef struct Race {
    Ghost *ghost;
    ShortString rival; /* A player's name, or a phrase such as "Expert pilot". */
    int64_t *scores;   /* The live run's, at each whole second. The last is its latest. */
    int count, capacity;
    bool has_told_of_fault;
} Race;

/* Starts the launch's rival on the tables and setup of `run`. Returns NULL for RIVAL_NONE. */
Race *race_create(const Launch *launch, const Run *run);
/* Accepts NULL. */
void race_destroy(Race *race);

/* Call it after each tick of the live run. */
void race_note_tick(Race *race, const RunStatus *status);
/* Call it in each frame. It posts a notice if the ghost's replay does not verify. */
void race_update(Race *race, GameTime now, Notices *notices);

/* Gives the live run's score minus the ghost's, at a whole second that the run has reached. Returns
 * false if the ghost has not been simulated that far yet. */
bool race_lead_at(const Race *race, int second, int64_t *lead);

/* The name under which a replay's ghost is shown. */
const char *ghost_name(const Replay *replay);
