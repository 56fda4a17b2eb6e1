/* Has a replay surveyed on a thread of its own, and seeks by what that has found so far. */
#pragma once

#include "driver/seek_index.h"

typedef struct SeekThread SeekThread;

/* Borrows a replay that drive_create_playback has taken. Nothing happens until it is started. */
SeekThread *seek_thread_create(const Replay *replay);
void seek_thread_start(SeekThread *seek_thread);
void seek_thread_destroy(SeekThread *seek_thread);

/* The survey stands still between these two. */
const SeekIndex *seek_thread_lock(SeekThread *seek_thread);
void seek_thread_unlock(SeekThread *seek_thread);
