#include "platform/worker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef enum WriteJobKind {
    WRITE_WHOLE,
    WRITE_WITH_BACKUP,
    WRITE_APPEND,
    WRITE_REMOVAL
} WriteJobKind;

typedef struct WriteJob {
    struct WriteJob *next;
    WriteJobKind kind;
    size_t offset;
    Path path;
    Bytes contents;
    Error cause; /* Why it last failed. */
} WriteJob;

enum { RETRY_MS = 3000 };

struct Worker {
    SDL_Thread *thread; /* NULL if it could not be started; jobs then run synchronously. */
    SDL_mutex *lock;    /* Guards all the members below. */
    SDL_cond *changed;
    WriteJob *first; /* The head of the queue. A job stays queued while it runs. */
    WriteJob *owed;  /* Jobs that failed, oldest first. There is at most one for each file. */
    bool stopping;
    Error problem;
    int failures;
    void (*before_operation)(void *context); /* May be NULL. */
    void *watcher;
};

static void begin_operation(const Worker *worker) {
    if (worker->before_operation) worker->before_operation(worker->watcher);
}

static bool replace_file(const Worker *worker, const char *path, const Bytes *contents,
                         Error *error) {
    const Path folder = path_parent(path);
    begin_operation(worker);
    /* If the folder cannot be made, the write fails and says why. */
    if (*folder.text && !folder_exists(folder.text)) folder_make(folder.text, error);
    return file_write(path, contents, error);
}

static bool run_job(const Worker *worker, const WriteJob *job, Error *error) {
    const char *path = job->path.text;
    if (job->kind == WRITE_WHOLE || job->kind == WRITE_WITH_BACKUP)
        return replace_file(worker, path, &job->contents, error) &&
               (job->kind == WRITE_WHOLE ||
                replace_file(worker, backup_of(path).text, &job->contents, error));
    begin_operation(worker);
    return job->kind == WRITE_APPEND ? file_write_at(path, job->offset, &job->contents, error)
                                     : file_remove(path, error);
}

static void destroy_job(WriteJob *job) {
    bytes_release(&job->contents);
    free(job);
}

/* Returns the link that points to the list's job for that file, or else the list's last link. */
static WriteJob **find_job(WriteJob **list, const char *path) {
    while (*list && strcmp((*list)->path.text, path) != 0) list = &(*list)->next;
    return list;
}

/* The functions from here to thread_main are called with the lock held. */
static void forget_owed_job(Worker *worker, const char *path) {
    WriteJob **link = find_job(&worker->owed, path), *job = *link;
    if (!job) return;
    *link = job->next;
    destroy_job(job);
}

/* Call it only when the queue is empty, so that no owed job can follow a newer one for its file. */
static void queue_owed_jobs(Worker *worker) {
    worker->first = worker->owed;
    worker->owed = NULL;
    SDL_CondBroadcast(worker->changed);
}

/* The lock is released during the file operation. */
static void run_first_job(Worker *worker) {
    WriteJob *job = worker->first;
    Error error;
    SDL_UnlockMutex(worker->lock);
    const bool done = run_job(worker, job, &error);
    SDL_LockMutex(worker->lock);
    if (!done) {
        fail(&job->cause, "%s: %s", job->path.text, error.message);
        worker->problem = job->cause;
        worker->failures++;
    }
    worker->first = job->next;
    job->next = NULL;
    if (job->kind != WRITE_APPEND) forget_owed_job(worker, job->path.text);
    if (done || job->kind == WRITE_APPEND)
        destroy_job(job);
    else
        *find_job(&worker->owed, job->path.text) = job;
    SDL_CondBroadcast(worker->changed);
}

static void wait_for_queue(Worker *worker) {
    while (worker->first) {
        if (worker->thread)
            SDL_CondWait(worker->changed, worker->lock);
        else
            run_first_job(worker);
    }
}

static int thread_main(void *state) {
    Worker *worker = state;
    SDL_LockMutex(worker->lock);
    for (Uint64 retry_at = 0; worker->first || !worker->stopping;) {
        if (!worker->owed) retry_at = SDL_GetTicks64() + RETRY_MS;
        if (worker->first) {
            run_first_job(worker);
        } else if (!worker->owed) {
            SDL_CondWait(worker->changed, worker->lock);
        } else if (SDL_GetTicks64() < retry_at) {
            SDL_CondWaitTimeout(worker->changed, worker->lock, RETRY_MS / 10);
        } else {
            queue_owed_jobs(worker);
        }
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
    worker_finish(worker);
    SDL_LockMutex(worker->lock);
    worker->stopping = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
    SDL_WaitThread(worker->thread, NULL);
    while (worker->owed) forget_owed_job(worker, worker->owed->path.text);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

/* A new job replaces the last one in the queue if both do the same thing to the same file, unless
 * that one may have started or they are appends. */
static bool is_superseded_by(const Worker *worker, const WriteJob *waiting, const WriteJob *newer) {
    return !waiting->next && waiting != worker->first && waiting->kind == newer->kind &&
           newer->kind != WRITE_APPEND && strcmp(waiting->path.text, newer->path.text) == 0;
}

static void enqueue(Worker *worker, const WriteJob *job) {
    SDL_LockMutex(worker->lock);
    WriteJob **last = &worker->first;
    while (*last && !is_superseded_by(worker, *last, job)) last = &(*last)->next;
    if (!*last) *last = NEW(WriteJob);
    bytes_release(&(*last)->contents);
    **last = *job;
    if (!worker->thread) wait_for_queue(worker);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

static void enqueue_write(Worker *worker, WriteJobKind kind, const char *path, Bytes *contents) {
    enqueue(worker,
            &(WriteJob){.kind = kind, .path = path_format("%s", path), .contents = *contents});
    *contents = (Bytes){0};
}

void worker_write(Worker *worker, const char *path, Bytes *contents) {
    enqueue_write(worker, WRITE_WHOLE, path, contents);
}

void worker_write_with_backup(Worker *worker, const char *path, Bytes *contents) {
    enqueue_write(worker, WRITE_WITH_BACKUP, path, contents);
}

void worker_append(Worker *worker, const char *path, size_t from, const Bytes *whole) {
    WriteJob job = {
        .kind = from ? WRITE_APPEND : WRITE_WHOLE, .offset = from, .path = path_format("%s", path)};
    bytes_put(&job.contents, whole->data + from, whole->size - from);
    enqueue(worker, &job);
}

void worker_remove(Worker *worker, const char *path) {
    enqueue(worker, &(WriteJob){.kind = WRITE_REMOVAL, .path = path_format("%s", path)});
}

void worker_finish(Worker *worker) {
    SDL_LockMutex(worker->lock);
    wait_for_queue(worker);
    queue_owed_jobs(worker);
    wait_for_queue(worker);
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

/* A job that is being tried again is in the queue, so this and worker_read_owed wait for that. An
 * owed removal does not count, since it loses the player nothing. */
bool worker_owes(Worker *worker, Error *error) {
    SDL_LockMutex(worker->lock);
    wait_for_queue(worker);
    const WriteJob *job = worker->owed;
    while (job && job->kind == WRITE_REMOVAL) job = job->next;
    if (job) *error = job->cause;
    SDL_UnlockMutex(worker->lock);
    return job != NULL;
}

bool worker_read_owed(Worker *worker, const char *path, Bytes *contents) {
    SDL_LockMutex(worker->lock);
    wait_for_queue(worker);
    const WriteJob *job = *find_job(&worker->owed, path);
    const bool owed = job && job->kind != WRITE_REMOVAL;
    if (owed) bytes_put(contents, job->contents.data, job->contents.size);
    SDL_UnlockMutex(worker->lock);
    return owed;
}

void worker_watch(Worker *worker, void (*before_operation)(void *context), void *context) {
    SDL_LockMutex(worker->lock);
    worker->before_operation = before_operation;
    worker->watcher = context;
    SDL_UnlockMutex(worker->lock);
}

int worker_failures(Worker *worker) {
    SDL_LockMutex(worker->lock);
    const int failures = worker->failures;
    SDL_UnlockMutex(worker->lock);
    return failures;
}
