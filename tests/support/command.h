/* Runs a command line in this process. */
#pragma once

#include "cli/cli.h"
#include "support/test.h"
#include "tables/json.h"

/* A command's exit status and captured output, which lasts until the end of the test. */
typedef struct CommandResult {
    ExitStatus status;
    const char *out, *err;
} CommandResult;

CommandResult run_arguments(int count, const char *const *arguments);
#define TIDESTORM(...)                                                                             \
    run_arguments(COUNT_OF(((const char *[]){__VA_ARGS__})), (const char *[]){__VA_ARGS__})

/* The one line of JSON that a successful command printed. It lasts until the end of the test. */
const cJSON *result_of(CommandResult ran);
const char *text_in(const cJSON *result, const char *key);
double number_in(const cJSON *result, const char *key);
