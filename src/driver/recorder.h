/* Writes a replay as a run goes. `file` only ever grows, by whole chunks. */
#pragma once

#include "driver/playback.h"

typedef struct Recorder {
    Bytes file;
    InputEncoder encoder; /* of the open chunk */
    int64_t second;
    unsigned flags;
} Recorder;

/* Appends all of a replay that comes before its first tick. The setup is a settled one. Returns
 * false if the tables are too large to be read back. */
bool recorder_put_opening(Bytes *file, const Game *game, Tables tables, const Setup *setup);

/* Takes a run that has not yet ticked. */
void recorder_begin(Recorder *recorder, Run *run);
/* Goes on from a run that has played a replay as far as the cursor. */
void recorder_resume(Recorder *recorder, const Run *run, const Cursor *cursor);
void recorder_set_flag(Recorder *recorder, ReplayFlag flag);
/* Call it after the run has stepped with these inputs. */
void recorder_add_tick(Recorder *recorder, const Run *run, const Input *inputs);
/* Closes the open chunk early, so that the file holds every tick so far. */
void recorder_flush(Recorder *recorder, const Run *run);
/* Appends a copy of the file that is complete, as if the run were given up now. */
void recorder_copy(Recorder *recorder, const Run *run, Bytes *copy);
/* Completes the file with the result as it stands. Nothing may be added afterwards. */
void recorder_finish(Recorder *recorder, const Run *run);
void recorder_release(Recorder *recorder);
