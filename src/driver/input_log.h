/* An input log is a run as editable text: its setup, its inputs and its tables. docs/formats.md
 * describes the format. */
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
    unsigned flags; /* ReplayFlag bits. */
    InputLogEntry *entries;
    int count, capacity;
    ModName *mods; /* The mods that made its tables. */
    int mod_count, mod_capacity;
    Tables tables; /* `tables.rows` is NULL if the log includes no tables. */
    Arena arena;
} InputLog;

/* Appends a replay as an input log. Returns false if the replay's inputs are malformed, after
 * writing those before the damage. */
bool input_log_write(const Replay *replay, Bytes *text);

/* Parses into a zeroed InputLog. Call input_log_release afterwards, even on failure. */
bool input_log_read(InputLog *input_log, const Source *source, const Game *game,
                    Problems *problems);
void input_log_release(InputLog *input_log);
