/* How a run starts. With the tables and the inputs, it decides all that happens.
 *
 * A game's own choices, such as hero=warden, are text that names rows by id. So the command line
 * and replays carry them without knowing the game, and adding a row never changes their meaning.
 * setup_lists.h turns that text into rows.
 *
 * A Setup borrows its text, which is never changed in place. Whoever keeps one for longer than its
 * arena lives makes their own with setup_copy. */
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
    int rules_version; /* 0 asks for the latest. A run's own setup always has the number. */
    SetupOption options[SETUP_MAX_OPTIONS];
    int option_count;
    bool practice; /* The run obeys the sandbox. A replay cannot set this, so it cannot cheat with
                      it. */
} Setup;

/* Returns "" when the option is not set. */
const char *setup_get(const Setup *setup, const char *name);
/* Copies the name and the value into the arena, the value in lower case. */
void setup_set(Setup *setup, Arena *arena, const char *name, const char *value);
Setup setup_copy(const Setup *setup, Arena *arena);
