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
    ReplayLabel label;
    /* The file up to its last complete chunk, positioned at the first chunk after the tables. */
    Reader body;
    Reader result; /* The DONE chunk's payload. Its `data` is NULL if the file is truncated. */
    Arena arena;
} Replay;

/* Returns NULL if the bytes are damaged, or are not a replay of one of these games. A replay that
 * is only truncated is read up to its last complete chunk. */
Replay *replay_read(const Bytes *file, const Game *const *games, int game_count, Error *error);
/* The same, but much faster, since it leaves the tables unread. The result cannot be played. */
Replay *replay_skim(const Bytes *file, const Game *const *games, int game_count, Error *error);
void replay_destroy(Replay *replay);

/* What a replay says of its own ending. Only playing it can show that this is true. */
typedef struct ReplayClaim {
    GameTime length;
    Outcome outcome;
    int64_t score;
} ReplayClaim;

/* A replay that was cut short claims no score, and its length may be a little too great. */
ReplayClaim replay_claim(const Replay *replay);
/* Appends the replay's file to `file`, with this label in place of its own. */
void replay_write(const Replay *replay, const ReplayLabel *label, Bytes *file);
