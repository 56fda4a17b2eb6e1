/* A run's starting parameters. The setup, the tables and the inputs determine the whole run.
 *
 * Game-specific options, such as hero=warden, are text that names table rows by id. The command
 * line and replays can therefore carry them without knowing the game, and adding a row never
 * changes their meaning. setup_lists.h converts that text to row indices.
 *
 * A Setup borrows its strings, which are never modified in place. To keep a Setup for longer than
 * its arena lives, copy it with setup_copy. */
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "sim/rules_version.h"

enum { SETUP_MAX_OPTIONS = 12 };

typedef struct SetupOption {
    const char *name, *value;
} SetupOption;

typedef struct Setup {
    uint64_t seed;
    int players;
    int rules_version; /* 0 means the latest. A run's own setup always has the actual version. */
    SetupOption options[SETUP_MAX_OPTIONS];
    int option_count;
    /* The run accepts sandbox commands. A replay cannot set this, so it cannot use them to
     * cheat. */
    bool practice;
} Setup;

/* Returns "" when the option is not set. */
const char *setup_get(const Setup *setup, const char *name);
/* Copies the name and the value into the arena, the value in lower case. */
void setup_set(Setup *setup, Arena *arena, const char *name, const char *value);
Setup setup_copy(const Setup *setup, Arena *arena);
