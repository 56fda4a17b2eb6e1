#include "session/seek_thread.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

struct Seeker {
    Survey *survey;
    SDL_mutex *lock;
    SDL_Thread *thread;
    SDL_atomic_t stopping;
};

static int survey_all(void *state) {
    Seeker *seeker = state;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    while (!seeker->survey->done && !SDL_AtomicGet(&seeker->stopping)) {
        survey_advance(seeker->survey);
        SDL_LockMutex(seeker->lock);
        survey_take_stock(seeker->survey);
        SDL_UnlockMutex(seeker->lock);
    }
    return 0;
}

Seeker *seeker_create(const Replay *replay) {
    Seeker *seeker = NEW(Seeker);
    seeker->survey = survey_create(replay, SURVEY_MOST_BYTES);
    seeker->lock = SDL_CreateMutex();
    return seeker;
}

void seeker_start(Seeker *seeker) {
    if (!seeker->thread) seeker->thread = SDL_CreateThread(survey_all, "survey", seeker);
}

void seeker_destroy(Seeker *seeker) {
    SDL_AtomicSet(&seeker->stopping, 1);
    /* core-loop-reason: the viewer is closing, and the thread stops within a few ticks. */
    SDL_WaitThread(seeker->thread, NULL);
    SDL_DestroyMutex(seeker->lock);
    survey_destroy(seeker->survey);
    free(seeker);
}

const Survey *seeker_hold(Seeker *seeker) {
    SDL_LockMutex(seeker->lock);
    return seeker->survey;
}

void seeker_let_go(Seeker *seeker) {
    SDL_UnlockMutex(seeker->lock);
}
