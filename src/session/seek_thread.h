/* Builds a replay's seek index on a background thread. The viewer can seek with the part that has
 * been built so far. */
#pragma once

#include "driver/seek_index.h"

typedef struct SeekThread SeekThread;

/* Borrows the replay, which drive_create_playback must already have accepted. */
SeekThread *seek_thread_create(const Replay *replay);
/* Call it in each frame. The first call starts the thread. Where there are no threads, each call
 * does a slice of the work itself. */
void seek_thread_update(SeekThread *seek_thread);
void seek_thread_destroy(SeekThread *seek_thread);

/* Locks the index for reading. The thread does not change it until seek_thread_unlock. */
const SeekIndex *seek_thread_lock(SeekThread *seek_thread);
void seek_thread_unlock(SeekThread *seek_thread);
