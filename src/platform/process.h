/* Runs another program and feeds its standard input. The program gets a list of arguments, and no
 * shell is involved, so an argument is only ever text. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct Process Process;

/* While a call waits for the program, it asks this several times a second whether to go on. It may
 * be zeroed, to wait for ever. */
typedef struct Patience {
    bool (*goes_on)(void *context);
    void *context;
} Patience;

/* `arguments` ends in NULL, and begins with the program, which is looked for on the PATH. On
 * failure this returns NULL, and sets `is_missing` if there is no such program. */
Process *process_start(const char *const *arguments, Patience patience, bool *is_missing,
                       Error *error);
/* Waits until the program has taken the bytes. Returns false if it has stopped reading, or patience
 * has run out. */
bool process_write(Process *process, const void *data, size_t size);
/* Ends the input, waits for the program, and frees the process. If the program fails, the error is
 * the first line that it printed. */
bool process_finish(Process *process, Error *error);
/* Stops the program at once, and frees the process. */
void process_kill(Process *process);
