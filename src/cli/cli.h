/* The command line. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum ExitStatus { EXIT_OK, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } ExitStatus;

/* Results go to `out` and messages to `err`. */
typedef struct Console {
    FILE *out, *err;
    bool unread; /* Nobody sees `err`, so a command with a window fails with a dialogue. */
} Console;

/* Runs the command in `words`, which do not include the program's name. */
ExitStatus cli_run(int count, const char *const *arguments, Console console);
