/* Plays a replay's inputs into a run, and checks the run against every stored hash. */
#pragma once

#include "driver/input_codec.h"
#include "driver/replay.h"

/* A position in a replay's inputs. It borrows the replay. Copy a Cursor to save the position. */
typedef struct Cursor {
    const Replay *replay;
    Reader chunks;
    size_t chunk_at; /* The file offset of the open chunk, or of the next chunk if none is open. */
    InputDecoder decoder; /* `decoder.inputs` holds the inputs of the last tick read. */
    bool open;            /* True while the cursor is partway through a TICK chunk. */
    uint64_t hash; /* The recorded state hash after the last tick read. Valid only if not `open`. */
} Cursor;

Cursor cursor_begin(const Replay *replay);
/* Reads one tick. Returns false after the last tick, or on malformed data, which also sets
 * `decoder.bytes.failed`. */
bool cursor_advance(Cursor *cursor);

typedef struct Playback {
    Cursor cursor;
    bool ended;
    Error fault; /* Why playback failed. Empty at the end if the run matched the whole replay. */
    bool cut;    /* The only fault is that the replay is truncated, and so has no result. */
} Playback;

Playback playback_begin(const Replay *replay);
/* Steps a run that was created from the replay. Returns false, without stepping, once playback has
 * ended. */
bool playback_tick(Playback *playback, Run *run);
