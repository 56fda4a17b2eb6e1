/* The parts of the replay format that writing and reading share. docs/formats.md describes it. */
#pragma once

#include "driver/run.h"

enum { REPLAY_FORMAT = 1, REPLAY_MAGIC_SIZE = 8 };

/* As in PNG, these bytes also reveal a file that was corrupted by a text-mode transfer. */
#define REPLAY_MAGIC "\x89TSR\r\n\x1A\n"

/* Bit flags that tell a viewer how a run was played. */
typedef enum ReplayFlag {
    REPLAY_PILOT = 1,
    REPLAY_PRACTICE = 2,
    REPLAY_ASSIST = 4,
    REPLAY_RESUMED = 8
} ReplayFlag;
enum { REPLAY_FLAG_COUNT = 4 };
const char *replay_flag_name(int bit);

/* The name of a replay's player, and the replay's title. Either may be empty. */
typedef struct ReplayLabel {
    ShortString name, title;
} ReplayLabel;

/* Appends a NAME chunk. */
void label_put(Bytes *file, const ReplayLabel *label);
/* Reads the payload of a NAME chunk. Returns false if it is malformed. */
bool label_read(Reader payload, ReplayLabel *label);
/* Reads UTF-8 text of at most 255 bytes. It comes from a stranger, so it is made safe to print. */
ShortString read_foreign_text(Reader *payload);

typedef struct Chunk {
    char tag[5];
    Reader payload;
} Chunk;

typedef enum ChunkState { CHUNK_WHOLE, CHUNK_CUT_SHORT, CHUNK_DAMAGED } ChunkState;

/* Appends the payload to the file as a chunk with a four-letter tag, and empties the payload. */
void chunk_put(Bytes *file, const char *tag, Bytes *payload);
/* The same without a copy: whatever is appended to the file between these two is the payload.
 * chunk_end takes what chunk_begin returned. */
size_t chunk_begin(Bytes *file, const char *tag);
void chunk_end(Bytes *file, size_t start);
ChunkState chunk_read(Reader *file, Chunk *chunk);

/* Appends the run's result, which is the payload of the final (DONE) chunk. Playback verifies a
 * replay by building the result again and comparing the bytes. */
void result_put(Bytes *out, const Run *run);
