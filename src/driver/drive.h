/* Drives a run from any source of input: players, pilots, a replay or a script. Every command and
 * screen moves a run through here, so there is one path into the rules. */
#pragma once

#include "driver/input_buffer.h"
#include "driver/input_log.h"
#include "driver/playback.h"
#include "driver/recorder.h"

typedef enum SeatKind {
    SEAT_PLAYER, /* takes from the seat's buffer */
    SEAT_PILOT,
    SEAT_IDLE,   /* stands still, never aims, and takes each first offer */
    SEAT_REMOTE, /* Its inputs come from another machine, by way of a Rollback. */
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
    Playback playback;              /* Its cursor has no replay in a live run. */
    const InputLog *input_log;      /* If set, it stands in for the seats. Borrowed. */
    int log_entry, log_entry_ticks; /* How much of it has been played. */
    Recorder recorder;
    bool recording;
} Drive;

/* Both return NULL if the setup does not suit the tables. Tables and replay are borrowed. */
Drive *drive_create(const Game *game, Tables tables, const Setup *setup, SeatKind seats,
                    Error *error);
Drive *drive_create_playback(const Replay *replay, Error *error);
void drive_destroy(Drive *drive);

/* Call it before the first tick. */
void drive_record(Drive *drive);
/* Ends the recording, and returns the replay. It belongs to the drive. */
const Bytes *drive_finish_recording(Drive *drive);

/* Turns a playback into a live run from where it stands, and records on with that mark. The player
 * has the first seat, and pilots the others. */
void drive_take_over(Drive *drive, ReplayFlag flag);

static inline const Replay *drive_replay(const Drive *drive) {
    return drive->playback.cursor.replay;
}

/* Runs one tick. Returns false, with no tick, once the run or the replay has ended. */
bool drive_tick(Drive *drive);
/* The two halves of that, for a Rollback. A pilot looks at `seen`. */
Input drive_seat_input(Drive *drive, Run *seen, int index);
void drive_step(Drive *drive, const Input *inputs);
