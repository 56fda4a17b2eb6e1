/* A run as text that a person can edit: its setup, its inputs and its tables. docs/formats.md
 * describes it. */
#pragma once

#include "driver/replay.h"
#include "tables/source.h"

enum { SCRIPT_MOST_TICKS = 50000000 };

typedef struct Stretch {
    int ticks;
    Input inputs[MAX_PLAYERS];
} Stretch;

/* Owns all that it points to. */
typedef struct Script {
    const Game *game;
    Setup setup;
    unsigned marks;
    Stretch *stretches;
    int count, capacity;
    Tables tables; /* Its rows are NULL if the text has none. */
    Arena arena;
} Script;

/* Appends a replay as text. Returns false if its inputs stop making sense; all before is written.
 */
bool script_write(const Replay *replay, Bytes *text);

/* Reads into a zeroed script, which is to be released even if this fails. */
bool script_read(Script *script, const Source *source, const Game *game, Problems *problems);
void script_release(Script *script);
