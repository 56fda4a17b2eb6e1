/* Byte buffers: one that grows as it is written, and a reader that cannot overrun.
 * Numbers are little-endian. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

/* Owns its memory until bytes_release. A zeroed Bytes is empty and ready for use. */
typedef struct Bytes {
    uint8_t *data;
    size_t size, capacity;
} Bytes;

void bytes_release(Bytes *bytes);
void bytes_truncate(Bytes *bytes, size_t size);
/* Adds `size` bytes for the caller to fill, and returns them. */
uint8_t *bytes_extend(Bytes *bytes, size_t size);
void bytes_put(Bytes *bytes, const void *data, size_t size);
/* Writes the low `width` bytes of the value. */
void bytes_put_uint(Bytes *bytes, uint64_t value, int width);
/* Writes seven bits per byte, lowest first. A set top bit means that more bytes follow. */
void bytes_put_varint(Bytes *bytes, uint64_t value);
/* Writes the length as a varint, then the text without its NUL. */
void bytes_put_text(Bytes *bytes, const char *text);
PRINTF_LIKE(2, 3) void bytes_print(Bytes *bytes, const char *format, ...);
/* Returns the contents as a C string. The buffer always keeps a NUL after its last byte. */
const char *bytes_as_text(const Bytes *bytes);

/* Borrows its memory. A read past the end gives zeros and sets `failed`, which stays set, so a
 * caller reads a whole record and checks once. */
typedef struct Reader {
    const uint8_t *data;
    size_t size, at;
    bool failed;
} Reader;

Reader reader_of(const void *data, size_t size);
size_t reader_left(const Reader *reader);
/* Returns the next `size` bytes in place, or NULL. */
const uint8_t *reader_take(Reader *reader, size_t size);
uint64_t reader_uint(Reader *reader, int width);
uint64_t reader_varint(Reader *reader);
/* Fails on text that does not fit, or that is not printable ASCII. */
void reader_text(Reader *reader, char *text, size_t capacity);
