/* Inputs as a replay stores them: for each tick what has changed, or a count of ticks in which
 * nothing has. docs/formats.md describes it. Both ends start zeroed for each chunk. */
#pragma once

#include "base/bytes.h"
#include "sim/input.h"

enum { SPANS_MOST_TICKS = 240 };

/* Owns its bytes. */
typedef struct SpanWriter {
    Bytes bytes;
    Input last[MAX_PLAYERS];
    int ticks, repeats; /* in all; and of the last input, in the byte at the end */
} SpanWriter;

void spans_put(SpanWriter *writer, const Input *inputs, int players);
/* Marks the end. The caller takes the bytes, and the writer is as new. */
void spans_end(SpanWriter *writer);

/* Borrows its bytes, and fails them if they make no sense. */
typedef struct SpanReader {
    Reader bytes;
    Input inputs[MAX_PLAYERS];
    int ticks, repeats; /* read so far; and still to come of these inputs */
} SpanReader;

/* Reads one tick into `inputs`. Returns false on a failure. */
bool spans_take(SpanReader *reader, int players);
/* Steps past the end mark, if that is next. */
bool spans_take_end(SpanReader *reader);

bool inputs_equal(const Input *a, const Input *b, int players);
