#include "platform/job_queue.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/task.h"

/* The lock guards everything but `task`, which only the owner uses. */
struct JobQueue {
    SDL_mutex *lock;
    SDL_cond *job_done;
    Job *first, *last;
    size_t bytes, max_bytes;
    bool busy; /* The task is running, and will look at the list again before it ends. */
    Task *task;
};

JobQueue *job_queue_create(size_t max_bytes) {
    JobQueue *queue = NEW(JobQueue);
    *queue = (JobQueue){SDL_CreateMutex(), SDL_CreateCond(), .max_bytes = max_bytes};
    return queue;
}

void job_queue_destroy(JobQueue *queue) {
    if (!queue) return;
    SDL_LockMutex(queue->lock);
    queue->first = NULL;
    SDL_UnlockMutex(queue->lock);
    task_finish(queue->task);
    SDL_DestroyCond(queue->job_done);
    SDL_DestroyMutex(queue->lock);
    free(queue);
}

static bool has_work(const JobQueue *queue) {
    return queue->first && (queue->first->urgent || queue->bytes < queue->max_bytes);
}

static void work_through(void *context) {
    JobQueue *queue = context;
    SDL_LockMutex(queue->lock);
    while (has_work(queue)) {
        Job *job = queue->first;
        queue->first = job->next;
        if (job->state != JOB_WAITING) continue;
        job->state = JOB_TAKEN;
        SDL_UnlockMutex(queue->lock);
        const size_t bytes = job->work(job);
        SDL_LockMutex(queue->lock);
        if (!job->urgent) queue->bytes += bytes;
        job->state = JOB_DONE;
        SDL_CondSignal(queue->job_done);
    }
    queue->busy = false;
    SDL_UnlockMutex(queue->lock);
}

void job_queue_add(JobQueue *queue, Job *job) {
    SDL_LockMutex(queue->lock);
    Job **link = job->urgent || !queue->first ? &queue->first : &queue->last->next;
    job->next = *link;
    *link = job;
    if (!job->next) queue->last = job;
    const bool must_start = !queue->busy && has_work(queue);
    queue->busy |= must_start;
    SDL_UnlockMutex(queue->lock);
    if (!must_start) return;
    task_finish(queue->task);
    queue->task = task_start(work_through, queue);
}

bool job_queue_is_busy(JobQueue *queue) {
    if (!queue) return false;
    SDL_LockMutex(queue->lock);
    const bool busy = queue->busy;
    SDL_UnlockMutex(queue->lock);
    return busy;
}

/* Keeps the thread from taking the job, or waits for it if it has. Returns whether it is undone. */
static bool claim(JobQueue *queue, Job *job) {
    SDL_LockMutex(queue->lock);
    while (job->state == JOB_TAKEN) SDL_CondWait(queue->job_done, queue->lock);
    const bool undone = job->state == JOB_WAITING;
    job->state = JOB_DONE;
    SDL_UnlockMutex(queue->lock);
    return undone;
}

bool job_finish(JobQueue *queue, Job *job) {
    const bool undone = !job->finished && (!queue || claim(queue, job));
    if (undone) job->work(job);
    job->finished = true;
    return undone;
}
