/* The entry point of the command-line interface, which main and the tests both call. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum ExitStatus { EXIT_OK, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } ExitStatus;

/* Results go to `out` and messages to `err`. */
typedef struct Console {
    FILE *out, *err;
    bool unread; /* `err` is not visible, so errors are also shown in a message box. */
} Console;

/* Runs the command given by `arguments`, which do not include the program's name. */
ExitStatus cli_run(int count, const char *const *arguments, Console console);
