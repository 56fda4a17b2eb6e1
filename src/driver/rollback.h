/* Rollback netcode: plays a run whose remote inputs arrive late, by predicting them.
 *
 * There are two runs. The drive's run is the confirmed run. It steps only when every input of a
 * tick is known, so its readers, such as the recorder and the rewards, never have to undo anything.
 * The predicted run is ahead of it, and is the one drawn. After a misprediction, the predicted run
 * is restored from the confirmed run and re-simulated.
 *
 * Pass remote inputs to rollback_add_remote_input as they arrive. In each frame, call rollback_tick
 * once per tick that is due, then rollback_simulate, and draw rollback_shown.
 *
 * Ticks are numbered from 0, so the counts `known` and `head` are also the next tick's number. */
#pragma once

#include "driver/drive.h"

enum {
    ROLLBACK_MAX_PREDICTED = 12, /* How many ticks the predicted run may be ahead. */
    /* The initial input delay in ticks. It rises above this only if re-simulating would not fit in
     * a frame. */
    ROLLBACK_DEFAULT_DELAY = 4,
    ROLLBACK_MAX_DELAY = 30,
    ROLLBACK_WINDOW = 1024, /* How far ahead of the confirmed run a remote input may be. */
    ROLLBACK_CHECKSUMS = 8,
};

/* The hash of the confirmed run after `ticks` ticks. */
typedef struct Checksum {
    int64_t ticks;
    uint64_t hash;
} Checksum;

typedef struct TickInputs {
    Input inputs[MAX_PLAYERS];
    unsigned arrived; /* A bit mask of the remote seats whose input is here. */
} TickInputs;

typedef struct Rollback {
    Drive *drive; /* Borrowed. Its seat kinds say which players are local. */
    GameTime until;
    /* How many ticks a frame has time to re-simulate. The caller may lower it. */
    int max_resimulated_ticks;

    int64_t head; /* Ticks of local input produced so far. Peers keep their heads in step. */
    int64_t known[MAX_PLAYERS]; /* Ticks of input available for each seat. */
    /* The confirmed run stops here. A guest sets it to how many of its inputs the host has taken,
     * so that it never confirms one that the host replaces with the pilot's. */
    int64_t accepted;
    int delay;             /* The input delay: how many ticks the drawn state is behind `head`. */
    int64_t steps, misses; /* Ticks simulated in either run, and the number of rollbacks. */
    Checksum checksum;     /* The newest checksum. */

    Run *predicted;
    Bytes image;         /* A buffer for copying the confirmed state to the predicted run. */
    TickInputs *history; /* Every tick's, so that a peer can catch up from any of them. */
    int history_capacity;
    Input predicted_inputs[ROLLBACK_MAX_PREDICTED + 1][MAX_PLAYERS]; /* A ring. */
    bool mispredicted; /* The predicted run must be restored from the confirmed run. */
    /* The furthest tick that either run has reached. Ordinary events up to it have already been
     * delivered. */
    int64_t furthest_tick;
    /* Moving averages of how many ticks are between `head` and the slowest seat's inputs, and
     * between `head` and what can be confirmed. */
    float lag, confirmation_lag;
    int64_t delay_set_at;             /* The value of `head` when the delay last changed. */
    int64_t answered_at[MAX_PLAYERS]; /* The tick after each local seat's last command. */
    int64_t waiting_since;            /* The tick at which the run began to wait for a choice. */
    Checksum checksums[ROLLBACK_CHECKSUMS]; /* A ring of the newest ones. */
    int checksum_count;
} Rollback;

/* The drive must not have ticked yet. The run stops at the first tick that reaches `until`. */
Rollback *rollback_create(Drive *drive, GameTime until);
void rollback_destroy(Rollback *rollback);

/* Adds a remote seat's input. They may come in any order, within ROLLBACK_WINDOW. */
void rollback_add_remote_input(Rollback *rollback, int seat, int64_t tick, Input input);
/* Returns a stored input. Valid for ticks before `known[seat]`. */
Input rollback_input(const Rollback *rollback, int seat, int64_t tick);
/* Forgets a seat's inputs from `tick` on, which must not have been confirmed. */
void rollback_withdraw_inputs(Rollback *rollback, int seat, int64_t tick);

/* Produces the local seats' inputs for one more tick. Returns false, and produces none, if that
 * would mean predicting more than ROLLBACK_MAX_PREDICTED ticks. */
bool rollback_tick(Rollback *rollback);
/* Brings both runs up to date. Events from both are delivered through the confirmed run's queue,
 * and re-simulated ticks do not repeat theirs. */
void rollback_simulate(Rollback *rollback);
/* Confirms one tick, drops its events, and predicts nothing. It is for a peer that has fallen
 * behind, while another machine plays its seat. Returns false if no tick can be confirmed. */
bool rollback_catch_up(Rollback *rollback);
/* Confirms every tick whose inputs are known. Call it when no more inputs will arrive. */
void rollback_drain(Rollback *rollback);

/* Returns the run to draw: the predicted run if it is valid, and otherwise the confirmed run. */
Run *rollback_shown(const Rollback *rollback);
bool rollback_is_finished(const Rollback *rollback);
/* Returns true on a desync: a peer's checksum differs from ours for the same tick. */
bool rollback_is_desynced(const Rollback *rollback, Checksum checksum);
