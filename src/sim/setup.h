/* How a run starts. With the tables and the inputs, it decides all that happens. */
#pragma once

#include <stdint.h>

#include "base/bytes.h"
#include "base/error.h"
#include "sim/rules_version.h"
#include "tables/schema.h"

enum { SETUP_MAX_OPTIONS = 12 };

/* A game's own choices, such as hero=warden, are text that names rows by id. So the command line
 * and replays carry them without knowing the game, and adding a row never changes their meaning. */
typedef struct SetupOption {
    char name[24], value[2024];
} SetupOption;

typedef struct Setup {
    uint64_t seed;
    int players;
    int rules_version; /* 0 asks for the latest. A run's own setup always has the number. */
    SetupOption options[SETUP_MAX_OPTIONS];
    int option_count;
    bool practice; /* It obeys the sandbox. No replay can say this, so none can use the tools. */
} Setup;

/* "" when the option is not set. */
const char *setup_get(const Setup *setup, const char *name);
/* Stores the value in lower case. Fails if it is too long, or there is no room. */
bool setup_set(Setup *setup, const char *name, const char *value, Error *error);

/* Finds the row that an option's value names. An empty `id` means the row called `usual`, or
 * failing that the table's first. */
bool setup_find_row(Tables tables, const char *table, const char *id, const char *usual, int *row,
                    Error *error);

/* A list of levels reads "none", "full", or as in "might:3,armour": ids between commas, each with a
 * level unless that is 1. A row's top level is its `max_level`, or 1 if it has none.
 * This checks an option's list, if it is set, and puts it in the order of the table. */
bool setup_tidy_levels(Tables tables, const char *table, Setup *setup, const char *name,
                       Error *error);
/* 0 for a row that the list does not name. */
int setup_level(const char *list, const char *id, int top_level);
/* Adds a row to a list that is being written, unless its level is 0. */
void setup_put_level(Bytes *list, const char *id, int level);
/* Sets the option to a list that was written so, and releases the list. */
bool setup_set_list(Setup *setup, const char *name, Bytes *list, Error *error);
