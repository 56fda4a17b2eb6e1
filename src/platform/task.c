#include "platform/task.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"

struct Task {
    void (*work)(void *context);
    void *context;
    SDL_atomic_t done;
    SDL_Thread *thread;
};

static int run(void *state) {
    Task *task = state;
    task->work(task->context);
    SDL_AtomicSet(&task->done, 1);
    return 0;
}

Task *task_start(void (*work)(void *context), void *context) {
    Task *task = NEW(Task);
    *task = (Task){.work = work, .context = context};
    task->thread = SDL_CreateThread(run, "task", task);
    if (!task->thread) run(task);
    return task;
}

bool task_is_done(Task *task) {
    return SDL_AtomicGet(&task->done);
}

void task_finish(Task *task) {
    if (task) SDL_WaitThread(task->thread, NULL);
    free(task);
}
