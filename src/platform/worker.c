#include "platform/worker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef struct Chore {
    struct Chore *next;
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
};

/* Called with the lock held, which it lets go of meanwhile. */
static void do_first(Worker *worker) {
    Chore *chore = worker->first;
    Error error;
    SDL_UnlockMutex(worker->lock);
    const bool done = file_write(chore->path.text, &chore->contents, &error);
    SDL_LockMutex(worker->lock);
    if (!done) fail(&worker->trouble, "%s: %s", chore->path.text, error.message);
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

/* A write that is still waiting at the end of the list gives way to a newer one of the same file.
 */
void worker_write(Worker *worker, const char *path, Bytes *contents) {
    SDL_LockMutex(worker->lock);
    Chore **last = &worker->first;
    while (*last &&
           ((*last)->next || *last == worker->first || strcmp((*last)->path.text, path) != 0))
        last = &(*last)->next;
    if (!*last) *last = NEW(Chore);
    bytes_release(&(*last)->contents);
    **last = (Chore){.path = path_format("%s", path), .contents = *contents};
    *contents = (Bytes){0};
    if (!worker->thread) do_first(worker);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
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
