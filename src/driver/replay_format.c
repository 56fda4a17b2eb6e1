#include "driver/replay_format.h"

#include <zlib.h>

#include "base/utf8.h"
#include "tables/problems.h"

const char *replay_flag_name(int bit) {
    static const char *const NAMES[REPLAY_FLAG_COUNT] = {"pilot", "practice", "assist", "resumed"};
    return NAMES[bit];
}

static uint64_t checksum(const uint8_t *from, const uint8_t *to) {
    return crc32(0, from, (uInt)(to - from));
}

size_t chunk_begin(Bytes *file, const char *tag) {
    const size_t start = file->size;
    bytes_put(file, tag, 4);
    bytes_put_uint(file, 0, 4);
    return start;
}

void chunk_end(Bytes *file, size_t start) {
    const size_t size = file->size - start - 8;
    for (size_t byte = 0; byte < 4; byte++)
        file->data[start + 4 + byte] = (uint8_t)(size >> 8 * byte);
    bytes_put_uint(file, checksum(file->data + start, file->data + file->size), 4);
}

void chunk_put(Bytes *file, const char *tag, Bytes *payload) {
    const size_t start = chunk_begin(file, tag);
    bytes_put(file, payload->data, payload->size);
    chunk_end(file, start);
    bytes_truncate(payload, 0);
}

void label_put(Bytes *file, const ReplayLabel *label) {
    const size_t start = chunk_begin(file, "NAME");
    bytes_put_text(file, label->name.text);
    bytes_put_text(file, label->title.text);
    chunk_end(file, start);
}

ShortString read_foreign_text(Reader *payload) {
    const uint64_t length = reader_varint(payload);
    payload->failed |= length >= sizeof(ShortString);
    const uint8_t *bytes = payload->failed ? NULL : reader_take(payload, (size_t)length);
    ShortString text = {{0}};
    Arena scratch = {0};
    if (bytes) memcpy(text.text, bytes, (size_t)length);
    text = short_string("%s", printable_copy(&scratch, text.text));
    arena_release(&scratch);
    return text;
}

/* Anything after the two texts is skipped, so that a later version can add to them. */
bool label_read(Reader payload, ReplayLabel *label) {
    label->name = read_foreign_text(&payload);
    label->title = read_foreign_text(&payload);
    return !payload.failed;
}

/* After a power cut, the end of a file that had not reached the disk may read as zeros. */
static bool has_only_zeros_left(const Reader *file) {
    for (size_t at = file->at; at < file->size; at++)
        if (file->data[at]) return false;
    return true;
}

ChunkState chunk_read(Reader *file, Chunk *chunk) {
    const uint8_t *tag = reader_take(file, 4);
    const size_t size = (size_t)reader_uint(file, 4);
    const uint8_t *payload = reader_take(file, size);
    const uint64_t stored = reader_uint(file, 4);
    if (file->failed) return CHUNK_CUT_SHORT;
    if (stored != checksum(tag, payload + size))
        return stored == 0 && has_only_zeros_left(file) ? CHUNK_CUT_SHORT : CHUNK_DAMAGED;
    *chunk = (Chunk){.payload = reader_of(payload, size)};
    memcpy(chunk->tag, tag, 4);
    return CHUNK_WHOLE;
}

void result_put(Bytes *out, const Run *run) {
    const RunStatus status = run_status(run);
    const int64_t values[] = {status.clock.ticks, status.clock.now, status.outcome,
                              status.score,       status.kills,     status.peak_foes};
    for (int i = 0; i < COUNT_OF(values); i++) bytes_put_uint(out, (uint64_t)values[i], 8);
    bytes_put_uint(out, run_hash(run), 8);
}
