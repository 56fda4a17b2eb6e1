#include "platform/task.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

struct Task {
    void (*work)(void *context);
    void *context;
    bool is_unhurried;
    SDL_atomic_t done;
    SDL_Thread *thread;
};

static int run(void *state) {
    Task *task = state;
    if (task->is_unhurried) SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    task->work(task->context);
    SDL_AtomicSet(&task->done, 1);
    return 0;
}

static Task *start(Task wanted) {
    Task *task = NEW(Task);
    *task = wanted;
    task->thread = SDL_CreateThread(run, "task", task);
    if (task->thread) return task;
    task->is_unhurried = false;
    run(task);
    return task;
}

Task *task_start(void (*work)(void *context), void *context) {
    return start((Task){.work = work, .context = context});
}

Task *task_start_unhurried(void (*work)(void *context), void *context) {
    return start((Task){.work = work, .context = context, .is_unhurried = true});
}

bool task_is_done(Task *task) {
    return SDL_AtomicGet(&task->done);
}

void task_finish(Task *task) {
    if (task) SDL_WaitThread(task->thread, NULL);
    free(task);
}
