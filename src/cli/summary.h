/* A command's result as named values, printed either as one line of JSON or as lines for people. */
#pragma once

#include <stdio.h>

#include "driver/run.h"

/* Start it zeroed but for `json`. It owns its text until summary_print. */
typedef struct Summary {
    bool json;
    Bytes text;
} Summary;

void summary_text(Summary *summary, const char *key, const char *value);
void summary_int(Summary *summary, const char *key, int64_t value);
/* Rounded to that many decimals, without trailing zeros. */
void summary_real(Summary *summary, const char *key, double value, int decimals);
void summary_flag(Summary *summary, const char *key, bool value);
void summary_hash(Summary *summary, const char *key, uint64_t hash);
/* A list of words. */
void summary_list(Summary *summary, const char *key, const char *const *items, int count);
void summary_setup(Summary *summary, const char *key, const Setup *setup);
/* The code that --setup takes. */
void summary_code(Summary *summary, const char *key, const Run *run);
/* Only in JSON: a value that is JSON already. */
void summary_json(Summary *summary, const char *key, const char *json);
/* What a run has come to. */
void summary_run(Summary *summary, const Run *run);

void summary_print(Summary *summary, FILE *out);
