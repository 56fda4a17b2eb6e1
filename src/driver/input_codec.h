/* Inputs as a replay stores them: for each tick what has changed, or a count of ticks in which
 * nothing has. docs/formats.md describes it. Both ends start zeroed for each chunk. */
#pragma once

#include "base/bytes.h"
#include "sim/input.h"

enum { INPUT_CODEC_MAX_TICKS = 240 };

/* Owns its bytes. */
typedef struct InputEncoder {
    Bytes bytes;
    Input last[MAX_PLAYERS];
    int ticks, repeats; /* in all; and of the last input, in the byte at the end */
} InputEncoder;

void input_encode(InputEncoder *writer, const Input *inputs, int players);
/* Marks the end. The caller takes the bytes, and the writer is as new. */
void input_encode_end(InputEncoder *writer);

/* Borrows its bytes, and fails them if they make no sense. */
typedef struct InputDecoder {
    Reader bytes;
    Input inputs[MAX_PLAYERS];
    int ticks, repeats; /* read so far; and still to come of these inputs */
} InputDecoder;

/* Reads one tick into `inputs`. Returns false on a failure. */
bool input_decode(InputDecoder *reader, int players);
/* Steps past the end mark, if that is next. */
bool input_decode_end(InputDecoder *reader);

bool inputs_equal(const Input *a, const Input *b, int players);
