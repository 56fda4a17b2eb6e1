#include "tables/source.h"

#include <string.h>

#include "base/utf8.h"

void place_advance(Place *place, const char *from, const char *to) {
    for (; from < to; from++) {
        if (*from == '\n' || (*from == '\r' && from[1] != '\n')) {
            place->line++;
            place->column = 1;
        } else if ((*from & 0xC0) != 0x80) {
            place->column++;
        }
    }
}

static uint32_t read_unit(Reader *reader, bool big_endian) {
    const uint32_t unit = (uint32_t)reader_uint(reader, 2);
    return big_endian ? unit >> 8 | (unit & 0xFF) << 8 : unit;
}

/* A broken surrogate pair or an odd last byte is written as invalid UTF-8, so that source_decode
 * reports it with its line and column. */
static void convert_utf16(Reader reader, bool big_endian, Bytes *text) {
    while (reader_left(&reader) && !reader.failed) {
        uint32_t character = read_unit(&reader, big_endian);
        if (is_high_surrogate(character)) {
            const uint32_t low = read_unit(&reader, big_endian);
            if (is_low_surrogate(low))
                character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
        }
        utf8_put(text, reader.failed ? UTF8_INVALID : character);
    }
}

static void convert(const Source *source, Bytes *text) {
    const uint8_t *in = source->data;
    const bool wide = source->size >= 2;
    /* Without a byte-order mark, UTF-16 is detected by the zero byte in its first character, which
     * is always ASCII. */
    const bool little = wide && ((in[0] == 0xFF && in[1] == 0xFE) || (in[0] && !in[1]));
    const bool big = wide && ((in[0] == 0xFE && in[1] == 0xFF) || (!in[0] && in[1]));
    if (little || big)
        convert_utf16(reader_of(in, source->size), big, text);
    else
        bytes_put(text, in, source->size);
    if (strncmp(bytes_as_text(text), "\xEF\xBB\xBF", 3) == 0) {
        memmove(text->data, text->data + 3, text->size - 3);
        bytes_truncate(text, text->size - 3);
    }
}

bool source_decode(const Source *source, Bytes *text, Problems *problems) {
    if (source->size <= SOURCE_MAX_BYTES) return source_decode_any_size(source, text, problems);
    problems_error(problems, (Place){source->name, 1, 1},
                   "the file is larger than the limit of %d MB", SOURCE_MAX_BYTES >> 20);
    return false;
}

bool source_decode_any_size(const Source *source, Bytes *text, Problems *problems) {
    Place place = {source->name, 1, 1};
    convert(source, text);
    const char *start = bytes_as_text(text);
    for (const char *next = start; next < start + text->size;) {
        const char *at = next;
        const uint32_t character = utf8_next(&next);
        if (character && character != UTF8_INVALID) continue;
        place_advance(&place, start, at);
        problems_error(problems, place, "%s; save the file as text, with the encoding UTF-8",
                       character ? "this character is not UTF-8" : "a NUL byte stands here");
        return false;
    }
    return true;
}
