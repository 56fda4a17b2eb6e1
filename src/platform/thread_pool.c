#include "platform/thread_pool.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/wall_clock.h"

/* A tick runs several loops with short gaps between them, and waking a thread takes longer than
 * such a gap. So a thread looks for more work for this long before it sleeps. */
enum { SPIN_NANOSECONDS = 600000 };

typedef struct ThreadPool {
    int wanted, started; /* Threads besides the caller's. */
    SDL_Thread *threads[MAX_THREADS];
    SDL_sem *wake;

    /* These three are written only while no job is unfinished. */
    ParallelJob *job;
    void *context;
    int count;

    /* The jobs that no thread has taken yet, and those that are not done yet. */
    atomic_int unclaimed, unfinished;
    atomic_int next_of_share[MAX_THREADS]; /* The next job in each thread's share. */
    atomic_int numbered; /* The threads that have taken a number. The caller's is 0. */
    atomic_int sleepers; /* Threads that need a post on `wake`. */
    atomic_bool closing;
} ThreadPool;

int cpu_cores(void) {
    return SDL_min(SDL_GetCPUCount(), MAX_THREADS);
}

/* The crowd's loops wait on memory, so more threads than this gain little. */
int threads_for_a_run(void) {
    return SDL_min(cpu_cores(), 8);
}

/* Takes one from the count unless it is 0, and returns what it was. */
static int take_one(atomic_int *count) {
    int seen = atomic_load(count);
    while (seen > 0 && !atomic_compare_exchange_weak(count, &seen, seen - 1)) {
    }
    return seen;
}

static int share_count(const ThreadPool *pool) {
    return SDL_min(pool->wanted + 1, pool->count);
}

static int start_of_share(const ThreadPool *pool, int share) {
    return (int)((int64_t)pool->count * share / share_count(pool));
}

/* Each thread does its own share of the jobs before it helps with the others. So from loop to loop
 * it mostly gets the same items, and finds them in its own cache. The thread has taken one from
 * `unclaimed`, so there is a job to find. */
static int claim_job(ThreadPool *pool, int thread) {
    for (;; thread++) {
        const int share = thread % share_count(pool),
                  job = atomic_fetch_add(&pool->next_of_share[share], 1);
        if (job < start_of_share(pool, share + 1)) return job;
    }
}

static void do_jobs(ThreadPool *pool, int thread) {
    while (take_one(&pool->unclaimed)) {
        pool->job(pool->context, claim_job(pool, thread));
        atomic_fetch_sub(&pool->unfinished, 1);
    }
}

/* Returns false if the time to spin has run out. */
static bool may_spin(int64_t since) {
    return wall_nanoseconds() - since < SPIN_NANOSECONDS;
}

/* Work that arrives just as a thread goes to sleep is done by the others. */
static int thread_main(void *context) {
    ThreadPool *pool = context;
    const int thread = atomic_fetch_add(&pool->numbered, 1) + 1;
    while (!atomic_load(&pool->closing)) {
        do_jobs(pool, thread);
        const int64_t idle_since = wall_nanoseconds();
        while (!atomic_load(&pool->unclaimed) && may_spin(idle_since)) {
        }
        if (atomic_load(&pool->unclaimed)) continue;
        atomic_fetch_add(&pool->sleepers, 1);
        SDL_SemWait(pool->wake);
    }
    return 0;
}

/* The calling thread does jobs too, so they all finish even if no other thread can be started. */
static void run_jobs(void *state, int count, ParallelJob *job, void *context) {
    ThreadPool *pool = state;
    pool->job = job;
    pool->context = context;
    pool->count = count;
    for (int share = 0; share < share_count(pool); share++)
        atomic_store(&pool->next_of_share[share], start_of_share(pool, share));
    atomic_store(&pool->unfinished, count);
    atomic_store(&pool->unclaimed, count);
    for (int woken = 1; woken < count && take_one(&pool->sleepers); woken++)
        SDL_SemPost(pool->wake);
    while (pool->wake && pool->started < SDL_min(pool->wanted, count - 1))
        pool->threads[pool->started++] = SDL_CreateThread(thread_main, "pool", pool);
    do_jobs(pool, 0);
    /* A long wait means that the last job is long, or that its thread needs this core. So this
     * spins at first, then yields, and at last sleeps a millisecond at a time. */
    for (const int64_t since = wall_nanoseconds(); atomic_load(&pool->unfinished);)
        if (!may_spin(since))
            SDL_Delay(wall_nanoseconds() - since > 100 * (int64_t)SPIN_NANOSECONDS ? 1 : 0);
}

ParallelFor thread_pool_create(int threads) {
    if (threads <= 1) return (ParallelFor){.threads = 1};
    ThreadPool *pool = NEW(ThreadPool);
    pool->wanted = SDL_min(threads, MAX_THREADS) - 1;
    pool->wake = SDL_CreateSemaphore(0);
    return (ParallelFor){run_jobs, pool, pool->wanted + 1};
}

void thread_pool_destroy(ParallelFor parallel) {
    ThreadPool *pool = parallel.pool;
    if (!pool) return;
    atomic_store(&pool->closing, true);
    for (int i = 0; i < pool->started; i++) SDL_SemPost(pool->wake);
    for (int i = 0; i < pool->started; i++) SDL_WaitThread(pool->threads[i], NULL);
    SDL_DestroySemaphore(pool->wake);
    free(pool);
}
