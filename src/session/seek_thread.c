#include "session/seek_thread.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/task.h"
#include "platform/wall_clock.h"

struct SeekThread {
    SeekIndex *index;
    SDL_mutex *lock;
    SDL_Thread *thread;
    SDL_atomic_t stopping;
};

static int build_index(void *state) {
    SeekThread *seek_thread = state;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    while (!seek_thread->index->done && !SDL_AtomicGet(&seek_thread->stopping)) {
        seek_index_advance(seek_thread->index);
        SDL_LockMutex(seek_thread->lock);
        seek_index_publish(seek_thread->index);
        SDL_UnlockMutex(seek_thread->lock);
    }
    return 0;
}

SeekThread *seek_thread_create(const Replay *replay) {
    SeekThread *seek_thread = NEW(SeekThread);
    seek_thread->index = seek_index_create(replay, SEEK_INDEX_MAX_BYTES);
    seek_thread->lock = SDL_CreateMutex();
    return seek_thread;
}

void seek_thread_update(SeekThread *seek_thread) {
    if (!seek_thread->thread)
        seek_thread->thread = SDL_CreateThread(build_index, "seek_index", seek_thread);
    const int64_t stops_at = wall_nanoseconds() + TASK_SLICE_NANOSECONDS;
    while (!seek_thread->thread && !seek_thread->index->done && wall_nanoseconds() < stops_at) {
        seek_index_advance(seek_thread->index);
        seek_index_publish(seek_thread->index);
    }
}

void seek_thread_destroy(SeekThread *seek_thread) {
    SDL_AtomicSet(&seek_thread->stopping, 1);
    /* core-loop-reason: the viewer is closing, and the thread stops within a few ticks. */
    SDL_WaitThread(seek_thread->thread, NULL);
    SDL_DestroyMutex(seek_thread->lock);
    seek_index_destroy(seek_thread->index);
    free(seek_thread);
}

const SeekIndex *seek_thread_lock(SeekThread *seek_thread) {
    SDL_LockMutex(seek_thread->lock);
    return seek_thread->index;
}

void seek_thread_unlock(SeekThread *seek_thread) {
    SDL_UnlockMutex(seek_thread->lock);
}
