/* A replay, read and checked but not yet played. It owns all its memory, its tables too. */
#pragma once

#include "driver/replay_format.h"

enum { REPLAY_MAX_BYTES = 64 << 20 };

typedef struct Replay {
    const Game *game;
    Setup setup;
    Tables tables;
    unsigned flags;
    Reader body; /* The file as far as it is whole, standing at the first chunk after the tables. */
    Reader result; /* Without data, if the file was cut short. */
    Arena arena;
} Replay;

/* Returns NULL if the bytes are no replay of one of these games, or a damaged one. One that was
 * merely cut short is read up to the cut. */
Replay *replay_read(const Bytes *file, const Game *const *games, int game_count, Error *error);
void replay_destroy(Replay *replay);
