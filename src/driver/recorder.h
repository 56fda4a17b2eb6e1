/* Records a replay in memory while a run is played. `file` only grows, by whole chunks. */
#pragma once

#include "driver/playback.h"

typedef struct Recorder {
    Bytes file;
    InputEncoder encoder; /* Holds the inputs of the open TICK chunk, which is not yet in `file`. */
    int64_t second;       /* The game second of the last tick. A new second closes the chunk. */
    unsigned flags;       /* The ReplayFlag bits written so far. */
    ReplayLabel label;    /* The last one written. */
} Recorder;

/* Appends the part of a replay that precedes its first tick: the magic bytes, the setup, the
 * tables and their mods' names. The setup must be resolved (game_resolve_setup). Returns false if
 * the tables are too large to be read back. */
bool recorder_put_header(Bytes *file, const Game *game, Tables tables, const Setup *setup);

/* Starts a recording. The run must not have ticked yet. */
void recorder_begin(Recorder *recorder, Run *run);
/* Starts a recording that continues a replay from the cursor. The run must have been played up to
 * the cursor. */
void recorder_resume(Recorder *recorder, const Run *run, const Cursor *cursor);
void recorder_set_flag(Recorder *recorder, ReplayFlag flag);
void recorder_set_label(Recorder *recorder, const ReplayLabel *label);
/* Call it after the run has stepped with these inputs. */
void recorder_add_tick(Recorder *recorder, const Run *run, const Input *inputs);
/* Closes the open chunk early, so that the file holds every tick so far. */
void recorder_flush(Recorder *recorder, const Run *run);
/* Appends to `copy` a complete replay that ends at this tick. Recording can continue. */
void recorder_copy(Recorder *recorder, const Run *run, Bytes *copy);
/* Completes the file with the run's current result. Nothing may be added afterwards. */
void recorder_finish(Recorder *recorder, const Run *run);
void recorder_release(Recorder *recorder);
