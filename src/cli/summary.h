/* Collects a command's result as named values, and prints them either as one line of JSON or as
 * human-readable lines. */
#pragma once

#include <stdio.h>

#include "driver/run.h"

/* Initialise `json` and zero the rest. summary_print frees the text. */
typedef struct Summary {
    bool json;
    bool is_inline; /* It is to be nested in another, so its plain form is one line. */
    Bytes text;
} Summary;

void summary_text(Summary *summary, const char *key, const char *value);
void summary_int(Summary *summary, const char *key, int64_t value);
/* Rounds to `decimals` places, and drops trailing zeros. */
void summary_real(Summary *summary, const char *key, double value, int decimals);
void summary_flag(Summary *summary, const char *key, bool value);
void summary_hash(Summary *summary, const char *key, uint64_t hash);
/* Adds a list of strings. */
void summary_list(Summary *summary, const char *key, const char *const *items, int count);
void summary_setup(Summary *summary, const char *key, const Setup *setup);
/* Adds the run's setup code, which --setup accepts. */
void summary_code(Summary *summary, const char *key, const Run *run);
/* Adds a value that is already JSON text. Does nothing in the human-readable format. */
void summary_json(Summary *summary, const char *key, const char *json);
/* Adds an inline summary as one value, and frees its text. */
void summary_nest(Summary *summary, const char *key, Summary *inner);
/* Closes the JSON object in `item`, appends it to the JSON array in `list`, and empties `item`.
 * `list` begins zeroed. */
void summary_list_item(Bytes *list, Summary *item);
/* Adds such an array as summary_json does, and frees it. */
void summary_put_list(Summary *summary, const char *key, Bytes *list);
/* Adds a run's current results: its outcome, score, tallies, state hash and so on. */
void summary_run(Summary *summary, const Run *run);

void summary_print(Summary *summary, FILE *out);
