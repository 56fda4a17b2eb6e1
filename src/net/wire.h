/* The same code writes and reads a datagram: each of these functions writes its value if the Wire
 * has `out`, and otherwise reads it from `in`. Reading a value above its maximum fails. */
#pragma once

#include "base/bytes.h"

enum { PROTOCOL_VERSION = 2, WIRE_MAGIC = 0x5354 /* "TS" */ };

typedef struct Wire {
    Bytes *out; /* NULL when reading */
    Reader in;
} Wire;

/* Handles an integer of `width` bytes, or a varint if `width` is 0, and returns it. wire_int takes
 * the same widths. */
uint64_t wire_uint(Wire *wire, uint64_t value, int width, uint64_t max);
void wire_int(Wire *wire, int *value, int width, int max);
void wire_flag(Wire *wire, bool *value);
void wire_varint(Wire *wire, int64_t *value, int64_t max);
void wire_u32(Wire *wire, uint32_t *value);
void wire_u64(Wire *wire, uint64_t *value);
void wire_text(Wire *wire, char *text, size_t capacity);
void wire_bytes(Wire *wire, void *bytes, size_t size);
