/* Plays a replay's inputs into a run, and checks the run against every stored hash. */
#pragma once

#include "driver/input_codec.h"
#include "driver/replay.h"

/* A place in a replay's inputs. It borrows the replay, and a copy is a bookmark. */
typedef struct Cursor {
    const Replay *replay;
    Reader chunks;
    size_t chunk_at; /* Where the open chunk begins in the file; or with none open, the next. */
    InputDecoder decoder; /* It holds the inputs of the last tick. */
    bool open;
    uint64_t hash; /* While no chunk is open: that of the state after the last tick. */
} Cursor;

Cursor cursor_begin(const Replay *replay);
/* Reads a tick. Returns false past the last one, or with `spans.bytes.failed` at nonsense. */
bool cursor_advance(Cursor *cursor);

typedef struct Playback {
    Cursor cursor;
    bool ended;
    Error fault; /* Once it has ended: empty if the run matched the replay to the last. */
    bool cut;    /* The fault is only that the replay has no end. */
} Playback;

Playback playback_begin(const Replay *replay);
/* Steps a run that was created from the replay. Returns false, with no tick, once it has ended. */
bool playback_tick(Playback *playback, Run *run);
