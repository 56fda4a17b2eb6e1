/* Runs another program and feeds its standard input. The program gets a list of arguments, and no
 * shell is involved, so an argument is only ever text. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct Process Process;

/* Lets the owner cancel a wait. While a call waits for the program, it asks this several times a
 * second whether to continue. It may be zeroed, to wait for ever. */
typedef struct CancelCheck {
    bool (*should_continue)(void *context);
    void *context;
} CancelCheck;

/* `arguments` ends in NULL, and begins with the program, which is looked for on the PATH. On
 * failure this returns NULL, and sets `is_missing` if there is no such program. */
Process *process_start(const char *const *arguments, CancelCheck cancel_check, bool *is_missing,
                       Error *error);
/* Waits until the program has taken the bytes. Returns false if it has stopped reading, or the wait
 * was cancelled. */
bool process_write(Process *process, const void *data, size_t size);
/* Ends the input, waits for the program, and frees the process. If the program fails, the error is
 * the first line that it printed. */
bool process_finish(Process *process, Error *error);
/* Stops the program at once, and frees the process. */
void process_kill(Process *process);
