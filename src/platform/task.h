/* Runs one function on a background thread, so that no frame waits for it. */
#pragma once

#include <stdbool.h>

#include "platform/browser.h"

typedef struct Task Task;

/* Long work is done in slices of about this length, a task for each. A page has no threads, so
 * there each slice is a part of a frame. */
enum { TASK_SLICE_NANOSECONDS = IN_BROWSER ? 4000000 : 100000000 };

/* Until the task is done, only `work` may touch what it uses of `context`. Where no thread can be
 * started, the work is done before this returns. */
Task *task_start(void (*work)(void *context), void *context);
bool task_is_done(Task *task);
/* Waits until the work is done, and frees the task. Accepts NULL. */
void task_finish(Task *task);
