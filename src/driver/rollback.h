/* Plays a run whose other players' inputs come late, by guessing them.
 *
 * There are two runs. The drive's own is *confirmed*: it steps only when every input of a tick is
 * known, so whatever reads it, from the recording to the rewards, never has to take anything back.
 * The other is a *guess* that runs ahead of it, for drawing. When a guess proves wrong, it is
 * restored from the confirmed run and simulated again.
 *
 * Ticks are counted from 0 here, so "known" and "head" are also the next tick of their kind. */
#pragma once

#include "driver/drive.h"

enum {
    ROLLBACK_MAX_PREDICTED = 12,
    ROLLBACK_DEFAULT_DELAY = 4, /* at most, while simulating again fits the frame */
    ROLLBACK_MAX_DELAY = 30,
    ROLLBACK_RING = 256,
    ROLLBACK_CHECKSUMS = 8,
};

/* The hash of the confirmed run after that many ticks. */
typedef struct Checksum {
    int64_t ticks;
    uint64_t hash;
} Checksum;

typedef struct Rollback {
    Drive *drive; /* Borrowed. Its seats say whose inputs are made here. */
    GameTime until;
    int affordable; /* Ticks that a frame has time to simulate again. The caller may lower it. */

    int64_t head; /* Inputs that this machine has made. The clock that all peers keep in step. */
    int64_t known[MAX_PLAYERS];
    int delay;             /* How far the picture is behind the head. */
    int64_t steps, misses; /* Ticks simulated in either run; and times that the guess was redone. */
    Checksum checksum;     /* the newest */

    Run *predicted;
    Bytes image;
    Input inputs[ROLLBACK_RING][MAX_PLAYERS], predicted_inputs[ROLLBACK_RING][MAX_PLAYERS];
    bool mispredicted; /* The guess is known to be wrong. */
    int64_t told; /* Ticks that either run has simulated, whose sounds have thus been played. */
    float lag;    /* How far the slowest seat's inputs are behind the head, as a rule. */
    int64_t delay_set_at, answered_at[MAX_PLAYERS], waiting_since;
    Checksum checksums[ROLLBACK_CHECKSUMS];
    int checksum_count;
} Rollback;

/* Takes a drive that has not yet ticked. The run stops at the first tick that reaches `until`. */
Rollback *rollback_create(Drive *drive, GameTime until);
void rollback_destroy(Rollback *rollback);

/* Takes a remote seat's input. All but the next one that is missing are ignored. */
void rollback_give(Rollback *rollback, int seat, int64_t tick, Input input);
/* For the ticks before `known`, as far back as half the ring. */
Input rollback_input(const Rollback *rollback, int seat, int64_t tick);

/* Makes this machine's inputs for one more tick. Returns false, with none, if that would mean
 * guessing too far. */
bool rollback_tick(Rollback *rollback);
/* Brings both runs up to date. Events gather in the confirmed run's queue, each once. */
void rollback_simulate(Rollback *rollback);
/* Confirms all that can be, once no more inputs will come. */
void rollback_drain(Rollback *rollback);

/* The run to draw. */
Run *rollback_shown(const Rollback *rollback);
bool rollback_is_finished(const Rollback *rollback);
/* Whether another peer's seal differs from ours of the same tick. */
bool rollback_contradicts(const Rollback *rollback, Checksum checksum);
