/* Runs a command line in this process. */
#pragma once

#include "cli/cli.h"
#include "support/test.h"

/* A command's exit status and captured output, which lasts until the end of the test. */
typedef struct CommandResult {
    ExitStatus status;
    const char *out, *err;
} CommandResult;

CommandResult run_arguments(int count, const char *const *arguments);
#define TIDESTORM(...)                                                                             \
    run_arguments(COUNT_OF(((const char *[]){__VA_ARGS__})), (const char *[]){__VA_ARGS__})
