#include "content/watch.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

enum { POLL_MS = 200 };

struct Watch {
    Recipe recipe;
    uint64_t stamp; /* The last result of recipe_fingerprint. */
    void *fresh;    /* The newest Content, handed over atomically. */
    SDL_sem *stop;
    SDL_Thread *thread;
    Arena arena;
};

static int watch_thread(void *state) {
    Watch *watch = state;
    while (SDL_SemWaitTimeout(watch->stop, POLL_MS) == SDL_MUTEX_TIMEDOUT) {
        const uint64_t fingerprint = recipe_fingerprint(&watch->recipe);
        if (fingerprint == watch->stamp) continue;
        watch->stamp = fingerprint;
        content_destroy(SDL_AtomicSetPtr(&watch->fresh, content_load(&watch->recipe)));
    }
    return 0;
}

Watch *watch_create(const Recipe *recipe) {
    Watch *watch = NEW(Watch);
    watch->recipe = recipe_copy(recipe, &watch->arena);
    watch->stamp = recipe_fingerprint(recipe);
    watch->stop = SDL_CreateSemaphore(0);
    watch->thread = SDL_CreateThread(watch_thread, "watch", watch);
    return watch;
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    SDL_SemPost(watch->stop);
    SDL_WaitThread(watch->thread, NULL);
    SDL_DestroySemaphore(watch->stop);
    content_destroy(watch->fresh);
    arena_release(&watch->arena);
    free(watch);
}

Content *watch_take(Watch *watch) {
    return SDL_AtomicSetPtr(&watch->fresh, NULL);
}
