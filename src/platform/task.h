/* Runs one function on a background thread, so that no frame waits for it. */
#pragma once

#include <stdbool.h>

typedef struct Task Task;

/* Until the task is done, only `work` may touch what it uses of `context`. Where no thread can be
 * started, the work is done before this returns. */
Task *task_start(void (*work)(void *context), void *context);
bool task_is_done(Task *task);
/* Waits until the work is done, and frees the task. Accepts NULL. */
void task_finish(Task *task);
