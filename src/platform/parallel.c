#include "platform/parallel.h"

#include <SDL.h>

enum { MAX_THREADS = 256 };

typedef struct JobQueue {
    Jobs jobs;
    SDL_atomic_t next, done;
} JobQueue;

static SDL_bool do_next_job(JobQueue *queue) {
    const int job = SDL_AtomicAdd(&queue->next, 1);
    if (job >= queue->jobs.count) return SDL_FALSE;
    queue->jobs.work(queue->jobs.context, job);
    SDL_AtomicAdd(&queue->done, 1);
    return SDL_TRUE;
}

static int thread_main(void *queue) {
    while (do_next_job(queue)) {
    }
    return 0;
}

/* The calling thread runs jobs too, so they all finish even if no thread can be started. */
void parallel_run(Jobs jobs) {
    JobQueue queue = {.jobs = jobs};
    SDL_Thread *threads[MAX_THREADS];
    const int count = SDL_min(SDL_min(SDL_GetCPUCount(), jobs.count), MAX_THREADS) - 1;
    for (int i = 0; i < count; i++) threads[i] = SDL_CreateThread(thread_main, "jobs", &queue);
    while (do_next_job(&queue))
        if (jobs.progress) jobs.progress(jobs.context, SDL_AtomicGet(&queue.done));
    for (int i = 0; i < count; i++) SDL_WaitThread(threads[i], NULL);
}
