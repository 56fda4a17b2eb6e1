#include "platform/worker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef enum ChoreKind { CHORE_REPLACE, CHORE_REPLACE_TWICE, CHORE_EXTEND, CHORE_REMOVE } ChoreKind;

typedef struct Chore {
    struct Chore *next;
    ChoreKind kind;
    size_t offset;
    Path path;
    Bytes contents;
} Chore;

struct Worker {
    SDL_Thread *thread; /* If none could be started, chores are done at once. */
    SDL_mutex *lock;    /* over all that follows */
    SDL_cond *changed;
    Chore *first; /* It stays listed while it is being done. */
    bool stopping;
    Error trouble;
    int failures;
};

static bool carry_out(const Chore *chore, Error *error) {
    const char *path = chore->path.text;
    switch (chore->kind) {
    case CHORE_REPLACE: return file_write(path, &chore->contents, error);
    case CHORE_REPLACE_TWICE:
        return file_write(path, &chore->contents, error) &&
               file_write(backup_of(path).text, &chore->contents, error);
    case CHORE_EXTEND: return file_write_at(path, chore->offset, &chore->contents, error);
    default: return file_remove(path, error);
    }
}

/* Called with the lock held, which it lets go of meanwhile. */
static void do_first(Worker *worker) {
    Chore *chore = worker->first;
    Error error;
    SDL_UnlockMutex(worker->lock);
    const bool done = carry_out(chore, &error);
    SDL_LockMutex(worker->lock);
    if (!done) fail(&worker->trouble, "%s: %s", chore->path.text, error.message);
    worker->failures += !done;
    worker->first = chore->next;
    bytes_release(&chore->contents);
    free(chore);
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

static bool gives_way_to(const Worker *worker, const Chore *waiting, const Chore *newer) {
    return !waiting->next && waiting != worker->first && waiting->kind == newer->kind &&
           newer->kind != CHORE_EXTEND && strcmp(waiting->path.text, newer->path.text) == 0;
}

static void add(Worker *worker, const Chore *chore) {
    SDL_LockMutex(worker->lock);
    Chore **last = &worker->first;
    while (*last && !gives_way_to(worker, *last, chore)) last = &(*last)->next;
    if (!*last) *last = NEW(Chore);
    bytes_release(&(*last)->contents);
    **last = *chore;
    if (!worker->thread) do_first(worker);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

void worker_write(Worker *worker, const char *path, Bytes *contents) {
    add(worker,
        &(Chore){.kind = CHORE_REPLACE, .path = path_format("%s", path), .contents = *contents});
    *contents = (Bytes){0};
}

void worker_write_twice(Worker *worker, const char *path, Bytes *contents) {
    add(worker, &(Chore){.kind = CHORE_REPLACE_TWICE,
                         .path = path_format("%s", path),
                         .contents = *contents});
    *contents = (Bytes){0};
}

void worker_extend(Worker *worker, const char *path, size_t from, const Bytes *whole) {
    Chore chore = {.kind = from ? CHORE_EXTEND : CHORE_REPLACE,
                   .offset = from,
                   .path = path_format("%s", path)};
    bytes_put(&chore.contents, whole->data + from, whole->size - from);
    add(worker, &chore);
}

void worker_remove(Worker *worker, const char *path) {
    add(worker, &(Chore){.kind = CHORE_REMOVE, .path = path_format("%s", path)});
}

void worker_finish(Worker *worker) {
    SDL_LockMutex(worker->lock);
    while (worker->first) SDL_CondWait(worker->changed, worker->lock);
    SDL_UnlockMutex(worker->lock);
}

bool worker_check(Worker *worker, Error *error) {
    SDL_LockMutex(worker->lock);
    const bool sound = !*worker->trouble.message;
    if (!sound) *error = worker->trouble;
    worker->trouble = (Error){{0}};
    SDL_UnlockMutex(worker->lock);
    return sound;
}

int worker_failures(Worker *worker) {
    SDL_LockMutex(worker->lock);
    const int failures = worker->failures;
    SDL_UnlockMutex(worker->lock);
    return failures;
}
