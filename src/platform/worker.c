#include "platform/worker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef enum WriteJobKind { JOB_REPLACE, JOB_REPLACE_TWICE, JOB_EXTEND, JOB_REMOVE } WriteJobKind;

typedef struct WriteJob {
    struct WriteJob *next;
    WriteJobKind kind;
    size_t offset;
    Path path;
    Bytes contents;
} WriteJob;

struct Worker {
    SDL_Thread *thread; /* NULL if it could not be started; jobs then run synchronously. */
    SDL_mutex *lock;    /* Guards all the members below. */
    SDL_cond *changed;
    WriteJob *first; /* The head of the queue. A job stays queued while it runs. */
    bool stopping;
    Error problem;
    int failures;
};

static bool run_job(const WriteJob *job, Error *error) {
    const char *path = job->path.text;
    switch (job->kind) {
    case JOB_REPLACE: return file_write(path, &job->contents, error);
    case JOB_REPLACE_TWICE:
        return file_write(path, &job->contents, error) &&
               file_write(backup_of(path).text, &job->contents, error);
    case JOB_EXTEND: return file_write_at(path, job->offset, &job->contents, error);
    default: return file_remove(path, error);
    }
}

/* Call with the lock held. The lock is released during the file operation. */
static void run_first_job(Worker *worker) {
    WriteJob *job = worker->first;
    Error error;
    SDL_UnlockMutex(worker->lock);
    const bool done = run_job(job, &error);
    SDL_LockMutex(worker->lock);
    if (!done) fail(&worker->problem, "%s: %s", job->path.text, error.message);
    worker->failures += !done;
    worker->first = job->next;
    bytes_release(&job->contents);
    free(job);
    SDL_CondBroadcast(worker->changed);
}

static int thread_main(void *state) {
    Worker *worker = state;
    SDL_LockMutex(worker->lock);
    while (worker->first || !worker->stopping) {
        if (worker->first)
            run_first_job(worker);
        else
            SDL_CondWait(worker->changed, worker->lock);
    }
    SDL_UnlockMutex(worker->lock);
    return 0;
}

Worker *worker_create(void) {
    Worker *worker = NEW(Worker);
    worker->lock = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    worker->thread = SDL_CreateThread(thread_main, "worker", worker);
    return worker;
}

void worker_destroy(Worker *worker) {
    if (!worker) return;
    SDL_LockMutex(worker->lock);
    worker->stopping = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

/* A new job replaces the last one in the queue if both do the same thing to the same file, unless
 * that one may have started or they are appends. */
static bool is_superseded_by(const Worker *worker, const WriteJob *waiting, const WriteJob *newer) {
    return !waiting->next && waiting != worker->first && waiting->kind == newer->kind &&
           newer->kind != JOB_EXTEND && strcmp(waiting->path.text, newer->path.text) == 0;
}

static void enqueue(Worker *worker, const WriteJob *job) {
    SDL_LockMutex(worker->lock);
    WriteJob **last = &worker->first;
    while (*last && !is_superseded_by(worker, *last, job)) last = &(*last)->next;
    if (!*last) *last = NEW(WriteJob);
    bytes_release(&(*last)->contents);
    **last = *job;
    if (!worker->thread) run_first_job(worker);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

void worker_write(Worker *worker, const char *path, Bytes *contents) {
    enqueue(
        worker,
        &(WriteJob){.kind = JOB_REPLACE, .path = path_format("%s", path), .contents = *contents});
    *contents = (Bytes){0};
}

void worker_write_with_backup(Worker *worker, const char *path, Bytes *contents) {
    enqueue(worker, &(WriteJob){.kind = JOB_REPLACE_TWICE,
                                .path = path_format("%s", path),
                                .contents = *contents});
    *contents = (Bytes){0};
}

void worker_append(Worker *worker, const char *path, size_t from, const Bytes *whole) {
    WriteJob job = {
        .kind = from ? JOB_EXTEND : JOB_REPLACE, .offset = from, .path = path_format("%s", path)};
    bytes_put(&job.contents, whole->data + from, whole->size - from);
    enqueue(worker, &job);
}

void worker_remove(Worker *worker, const char *path) {
    enqueue(worker, &(WriteJob){.kind = JOB_REMOVE, .path = path_format("%s", path)});
}

void worker_finish(Worker *worker) {
    SDL_LockMutex(worker->lock);
    while (worker->first) SDL_CondWait(worker->changed, worker->lock);
    SDL_UnlockMutex(worker->lock);
}

bool worker_check(Worker *worker, Error *error) {
    SDL_LockMutex(worker->lock);
    const bool ok = !*worker->problem.message;
    if (!ok) *error = worker->problem;
    worker->problem = (Error){{0}};
    SDL_UnlockMutex(worker->lock);
    return ok;
}

int worker_failures(Worker *worker) {
    SDL_LockMutex(worker->lock);
    const int failures = worker->failures;
    SDL_UnlockMutex(worker->lock);
    return failures;
}
