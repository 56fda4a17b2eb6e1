/* A run as text that a person can edit: its setup, its inputs and its tables. docs/formats.md
 * describes it. */
#pragma once

#include "driver/replay.h"
#include "tables/source.h"

enum { INPUT_LOG_MAX_TICKS = 50000000 };

typedef struct InputLogEntry {
    int ticks;
    Input inputs[MAX_PLAYERS];
} InputLogEntry;

/* Owns all that it points to. */
typedef struct InputLog {
    const Game *game;
    Setup setup;
    unsigned flags;
    InputLogEntry *entries;
    int count, capacity;
    Tables tables; /* Its rows are NULL if the text has none. */
    Arena arena;
} InputLog;

/* Appends a replay as text. Returns false if its inputs stop making sense; all before is written.
 */
bool input_log_write(const Replay *replay, Bytes *text);

/* Reads into a zeroed script, which is to be released even if this fails. */
bool input_log_read(InputLog *input_log, const Source *source, const Game *game,
                    Problems *problems);
void input_log_release(InputLog *input_log);
