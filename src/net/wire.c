#include "net/wire.h"

#include <string.h>

uint64_t wire_uint(Wire *wire, uint64_t value, int width, uint64_t max) {
    if (wire->out && width) bytes_put_uint(wire->out, value, width);
    if (wire->out && !width) bytes_put_varint(wire->out, value);
    if (wire->out) return value;
    value = width ? reader_uint(&wire->in, width) : reader_varint(&wire->in);
    wire->in.failed |= value > max;
    return wire->in.failed ? 0 : value;
}

void wire_int(Wire *wire, int *value, int width, int max) {
    *value = (int)wire_uint(wire, (uint64_t)*value, width, (uint64_t)max);
}

void wire_flag(Wire *wire, bool *value) {
    *value = wire_uint(wire, *value, 1, 1);
}

void wire_varint(Wire *wire, int64_t *value, int64_t max) {
    *value = (int64_t)wire_uint(wire, (uint64_t)*value, 0, (uint64_t)max);
}

void wire_u32(Wire *wire, uint32_t *value) {
    *value = (uint32_t)wire_uint(wire, *value, 4, UINT32_MAX);
}

void wire_u64(Wire *wire, uint64_t *value) {
    *value = wire_uint(wire, *value, 8, UINT64_MAX);
}

void wire_text(Wire *wire, char *text, size_t capacity) {
    if (wire->out)
        bytes_put_text(wire->out, text);
    else
        reader_text(&wire->in, text, capacity);
}

void wire_bytes(Wire *wire, void *bytes, size_t size) {
    if (wire->out) bytes_put(wire->out, bytes, size);
    const uint8_t *in = wire->out ? NULL : reader_take(&wire->in, size);
    if (in) memcpy(bytes, in, size);
}
