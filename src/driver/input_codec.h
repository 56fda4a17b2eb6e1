/* Delta and run-length coding of inputs, for replays and packets. Each entry holds either what
 * changed in a tick, or a count of ticks with no change. docs/formats.md describes the format. The
 * encoder and the decoder start from zeroed state for each chunk. */
#pragma once

#include "base/bytes.h"
#include "sim/input.h"

enum { INPUT_CODEC_MAX_TICKS = 240 };

/* Owns its bytes. */
typedef struct InputEncoder {
    Bytes bytes;
    Input last[MAX_PLAYERS];
    /* Ticks encoded in this chunk, and ticks in the current run of unchanged input. */
    int ticks, repeats;
} InputEncoder;

void input_encode(InputEncoder *encoder, const Input *inputs, int players);
/* Writes the end marker, and resets everything but `bytes`, which the caller then consumes. */
void input_encode_end(InputEncoder *encoder);

/* Borrows its bytes, and sets `bytes.failed` if they are malformed. */
typedef struct InputDecoder {
    Reader bytes;
    Input inputs[MAX_PLAYERS];
    int ticks, repeats; /* Ticks decoded so far, and remaining repeats of `inputs`. */
} InputDecoder;

/* Reads one tick into `inputs`. Returns false on a failure. */
bool input_decode(InputDecoder *decoder, int players);
/* If the end marker is next, consumes it and returns true. */
bool input_decode_end(InputDecoder *decoder);

bool inputs_equal(const Input *a, const Input *b, int players);
