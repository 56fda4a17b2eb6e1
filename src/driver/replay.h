/* A replay that has been parsed and checked, but not played. It owns all its memory, including its
 * tables. */
#pragma once

#include "driver/replay_format.h"

enum { REPLAY_MAX_BYTES = 64 << 20 };

typedef struct Replay {
    const Game *game;
    Setup setup;
    Tables tables;
    unsigned flags; /* ReplayFlag bits. */
    /* The file up to its last complete chunk, positioned at the first chunk after the tables. */
    Reader body;
    Reader result; /* The DONE chunk's payload. Its `data` is NULL if the file is truncated. */
    Arena arena;
} Replay;

/* Returns NULL if the bytes are damaged, or are not a replay of one of these games. A replay that
 * is only truncated is read up to its last complete chunk. */
Replay *replay_read(const Bytes *file, const Game *const *games, int game_count, Error *error);
void replay_destroy(Replay *replay);
