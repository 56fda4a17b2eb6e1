/* Feeds a run from any source of input: players, pilots, a replay or an input log. Every command
 * and screen steps its run through a Drive, so there is one path into the rules.
 *
 * Create a drive, call drive_record if you want a replay, and then call drive_tick once per tick. A
 * "seat" is one player's slot in the run. */
#pragma once

#include "driver/input_buffer.h"
#include "driver/input_log.h"
#include "driver/playback.h"
#include "driver/recorder.h"

typedef enum SeatKind {
    SEAT_PLAYER, /* A local player, whose input comes from the seat's buffer. */
    SEAT_PILOT,
    SEAT_IDLE,   /* Stands still, never aims, and picks the first offer of every draft. */
    SEAT_REMOTE, /* A player on another machine, whose input arrives through a Rollback. */
} SeatKind;

typedef struct Seat {
    SeatKind kind;
    InputBuffer buffer;
    Pilot pilot;
} Seat;

/* Owns its run and its recording. */
typedef struct Drive {
    Run *run;
    Seat seats[MAX_PLAYERS];
    /* From this time on, pilots leave the sticks and buttons alone, and only draft. */
    GameTime idle_from;
    Playback playback;              /* In a live run, `playback.cursor.replay` is NULL. */
    const InputLog *input_log;      /* If set, inputs come from here, not the seats. Borrowed. */
    int log_entry, log_entry_ticks; /* The log's current entry, and its ticks played so far. */
    Recorder recorder;
    bool recording;
} Drive;

/* Both return NULL if the setup is not valid for the tables. The tables and the replay are
 * borrowed. `seats` is the initial kind of every seat. */
Drive *drive_create(const Game *game, Tables tables, const Setup *setup, SeatKind seats,
                    Error *error);
Drive *drive_create_playback(const Replay *replay, Error *error);
void drive_destroy(Drive *drive);

/* Until this is called, every seat's pilot is an expert with no family. */
void drive_brief_pilots(Drive *drive, Briefing briefing);

/* Starts recording a replay. Call it before the first tick. */
void drive_record(Drive *drive);
/* Ends the recording and returns the replay file's bytes, which the drive owns. */
const Bytes *drive_finish_recording(Drive *drive);

/* Turns a playback into a live run at its current tick, and continues recording with `flag` set.
 * The player takes the first seat, and pilots take the others. */
void drive_take_over(Drive *drive, ReplayFlag flag);

static inline const Replay *drive_replay(const Drive *drive) {
    return drive->playback.cursor.replay;
}

/* Runs one tick. Returns false, with no tick, once the run or the replay has ended. */
bool drive_tick(Drive *drive);
/* The two halves of drive_tick, for a Rollback: get one seat's input, and step with all inputs.
 * `seen` is the run that a pilot or an idle seat bases its input on. */
Input drive_seat_input(Drive *drive, Run *seen, int index);
void drive_step(Drive *drive, const Input *inputs);
