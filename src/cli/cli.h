/* The entry point of the command-line interface, which main and the tests both call. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum ExitStatus { EXIT_OK, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } ExitStatus;

/* Results go to `out` and messages to `err`. */
typedef struct Console {
    FILE *out, *err;
    bool unread; /* `err` is no terminal, so it may be that nobody sees it. */
    bool absent; /* There is no `err` at all, as after a double click on Windows. */
    /* Shows a fatal error in a message box. It is needed only if `unread` or `absent` is set. */
    void (*alert)(const char *message);
} Console;

/* Runs the command given by `arguments`, which do not include the program's name. */
ExitStatus cli_run(int count, const char *const *arguments, Console console);
