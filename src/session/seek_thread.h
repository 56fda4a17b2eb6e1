/* Builds a replay's seek index on a background thread. The viewer can seek with the part that has
 * been built so far. */
#pragma once

#include "driver/seek_index.h"

typedef struct SeekThread SeekThread;

/* Borrows the replay, which drive_create_playback must already have accepted. No work is done until
 * seek_thread_start, which should be called in each frame: with no thread, it does a slice of the
 * work. */
SeekThread *seek_thread_create(const Replay *replay);
void seek_thread_start(SeekThread *seek_thread);
void seek_thread_destroy(SeekThread *seek_thread);

/* Locks the index for reading. The thread does not change it until seek_thread_unlock. */
const SeekIndex *seek_thread_lock(SeekThread *seek_thread);
void seek_thread_unlock(SeekThread *seek_thread);
