/* A table file's bytes, and the first step in reading them: decoding. */
#pragma once

#include "base/bytes.h"
#include "tables/problems.h"

enum { SOURCE_MAX_BYTES = 16 << 20 };

/* A Source does not own its memory. `name` is used only in messages; this layer opens no files. */
typedef struct Source {
    const char *name;
    const void *data;
    size_t size;
} Source;

/* Appends the source to `text` as valid UTF-8 with no byte-order mark and no NUL, or reports an
 * error and returns false. It accepts UTF-8, and UTF-16 in either byte order. */
bool source_decode(const Source *source, Bytes *text, Problems *problems);
/* The same without the limit of SOURCE_MAX_BYTES, for text that is not parsed as JSON. */
bool source_decode_any_size(const Source *source, Bytes *text, Problems *problems);

/* Advances the line and column of `place` over the text from `from` up to `to`. A line ends at LF,
 * CR LF or a lone CR. */
void place_advance(Place *place, const char *from, const char *to);
