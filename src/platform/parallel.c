#include "platform/parallel.h"

#include <SDL.h>

enum { MAX_THREADS = 256 };

typedef struct Crew {
    Jobs jobs;
    SDL_atomic_t next, done;
} Crew;

static SDL_bool do_next_job(Crew *crew) {
    const int job = SDL_AtomicAdd(&crew->next, 1);
    if (job >= crew->jobs.count) return SDL_FALSE;
    crew->jobs.work(crew->jobs.context, job);
    SDL_AtomicAdd(&crew->done, 1);
    return SDL_TRUE;
}

static int help(void *crew) {
    while (do_next_job(crew)) {
    }
    return 0;
}

/* The caller works too, so the jobs get done even if no thread can be started. */
void parallel_run(Jobs jobs) {
    Crew crew = {.jobs = jobs};
    SDL_Thread *helpers[MAX_THREADS];
    const int count = SDL_min(SDL_min(SDL_GetCPUCount(), jobs.count), MAX_THREADS) - 1;
    for (int i = 0; i < count; i++) helpers[i] = SDL_CreateThread(help, "jobs", &crew);
    while (do_next_job(&crew))
        if (jobs.progress) jobs.progress(jobs.context, SDL_AtomicGet(&crew.done));
    for (int i = 0; i < count; i++) SDL_WaitThread(helpers[i], NULL);
}
