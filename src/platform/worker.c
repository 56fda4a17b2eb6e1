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
    SDL_Thread *thread; /* If none could be started, chores are done at once. */
    SDL_mutex *lock;    /* over all that follows */
    SDL_cond *changed;
    WriteJob *first; /* It stays listed while it is being done. */
    bool stopping;
    Error problem;
    int failures;
};

static bool carry_out(const WriteJob *job, Error *error) {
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

/* Called with the lock held, which it lets go of meanwhile. */
static void do_first(Worker *worker) {
    WriteJob *job = worker->first;
    Error error;
    SDL_UnlockMutex(worker->lock);
    const bool done = carry_out(job, &error);
    SDL_LockMutex(worker->lock);
    if (!done) fail(&worker->problem, "%s: %s", job->path.text, error.message);
    worker->failures += !done;
    worker->first = job->next;
    bytes_release(&job->contents);
    free(job);
    SDL_CondBroadcast(worker->changed);
}

static int work(void *state) {
    Worker *worker = state;
    SDL_LockMutex(worker->lock);
    while (worker->first || !worker->stopping) {
        if (worker->first)
            do_first(worker);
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
    worker->thread = SDL_CreateThread(work, "worker", worker);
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

static bool gives_way_to(const Worker *worker, const WriteJob *waiting, const WriteJob *newer) {
    return !waiting->next && waiting != worker->first && waiting->kind == newer->kind &&
           newer->kind != JOB_EXTEND && strcmp(waiting->path.text, newer->path.text) == 0;
}

static void add(Worker *worker, const WriteJob *job) {
    SDL_LockMutex(worker->lock);
    WriteJob **last = &worker->first;
    while (*last && !gives_way_to(worker, *last, job)) last = &(*last)->next;
    if (!*last) *last = NEW(WriteJob);
    bytes_release(&(*last)->contents);
    **last = *job;
    if (!worker->thread) do_first(worker);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

void worker_write(Worker *worker, const char *path, Bytes *contents) {
    add(worker,
        &(WriteJob){.kind = JOB_REPLACE, .path = path_format("%s", path), .contents = *contents});
    *contents = (Bytes){0};
}

void worker_write_twice(Worker *worker, const char *path, Bytes *contents) {
    add(worker, &(WriteJob){.kind = JOB_REPLACE_TWICE,
                            .path = path_format("%s", path),
                            .contents = *contents});
    *contents = (Bytes){0};
}

void worker_extend(Worker *worker, const char *path, size_t from, const Bytes *whole) {
    WriteJob job = {
        .kind = from ? JOB_EXTEND : JOB_REPLACE, .offset = from, .path = path_format("%s", path)};
    bytes_put(&job.contents, whole->data + from, whole->size - from);
    add(worker, &job);
}

void worker_remove(Worker *worker, const char *path) {
    add(worker, &(WriteJob){.kind = JOB_REMOVE, .path = path_format("%s", path)});
}

void worker_finish(Worker *worker) {
    SDL_LockMutex(worker->lock);
    while (worker->first) SDL_CondWait(worker->changed, worker->lock);
    SDL_UnlockMutex(worker->lock);
}

bool worker_check(Worker *worker, Error *error) {
    SDL_LockMutex(worker->lock);
    const bool sound = !*worker->problem.message;
    if (!sound) *error = worker->problem;
    worker->problem = (Error){{0}};
    SDL_UnlockMutex(worker->lock);
    return sound;
}

int worker_failures(Worker *worker) {
    SDL_LockMutex(worker->lock);
    const int failures = worker->failures;
    SDL_UnlockMutex(worker->lock);
    return failures;
}
