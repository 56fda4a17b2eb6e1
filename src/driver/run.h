/* One run of any game. It borrows its tables, and owns everything else. */
#pragma once

#include "sim/game.h"

typedef struct Run {
    const Game *game;
    Tables tables;
    Setup setup;
    Events events;
    LimitLog limits;
    Meter meter;
    /* The threads that the rules may use. There are none until the run's owner sets this, which it
     * may do between any two ticks. They never change a result. */
    ParallelFor parallel;
    void *state;
    const void *snapshot; /* NULL once a tick has outdated it. */
    Arena arena;
} Run;

/* Checks the number of players and the options' names, but not the options' values. */
bool game_takes_setup(const Game *game, const Setup *setup, Error *error);

/* Checks a setup against the game and its tables, and writes every default into it. Afterwards all
 * its text is in the arena. */
bool game_resolve_setup(const Game *game, Tables tables, Setup *setup, Arena *arena, Error *error);

/* Returns NULL if the setup does not suit the game or its tables. */
Run *run_create(const Game *game, Tables tables, const Setup *setup, SimdLevel simd, Error *error);
void run_destroy(Run *run);

/* Takes one input per player. */
void run_step(Run *run, const Input *inputs);
RunStatus run_status(const Run *run);
uint64_t run_hash(const Run *run);
StateParts run_hash_parts(const Run *run);
/* The snapshot is valid until the next tick. */
const void *run_snapshot(Run *run);

/* Replaces the image with the live part of the state. Only the same run, or one of the same build,
 * tables and setup, can restore it. */
void run_save(Run *run, Bytes *image);
void run_restore(Run *run, const Bytes *image);

/* Makes a new sandbox run continue from an old one that has other tables. If the tables have the
 * same rows, the whole state is kept. Otherwise only the time and the weapons are. */
void run_carry_over(Run *run, Run *old);

/* What a pilot would press in this seat on the next tick. */
Input run_advise(Run *run, Pilot *pilot, int seat);

const char *outcome_name(Outcome outcome);
/* Whether a release shipped exactly these rules. */
bool tables_are_standard(const Game *game, uint64_t tables_hash);
