#include "base/utf8.h"

uint32_t utf8_next(const char **text) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *in = (const unsigned char *)(*text)++;
    if (in[0] < 0x80) return in[0];
    if (in[0] < 0xC0 || in[0] >= 0xF8) return UTF8_INVALID;
    const int more = in[0] >= 0xF0 ? 3 : in[0] >= 0xE0 ? 2 : 1;
    uint32_t character = in[0] & (0x3Fu >> more);
    for (int i = 1; i <= more; i++) {
        if ((in[i] & 0xC0) != 0x80) return UTF8_INVALID;
        character = character << 6 | (in[i] & 0x3Fu);
    }
    if (character < SMALLEST[more] || character >= UTF8_INVALID || is_high_surrogate(character) ||
        is_low_surrogate(character))
        return UTF8_INVALID;
    *text += more;
    return character;
}

void utf8_put(Bytes *bytes, uint32_t character) {
    static const uint32_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    bytes_put_uint(bytes, LEADS[more] | character >> (6 * more), 1);
    for (int i = more - 1; i >= 0; i--)
        bytes_put_uint(bytes, 0x80 | (character >> (6 * i) & 0x3F), 1);
}

char *printable_copy(Arena *arena, const char *text) {
    Bytes clean = {0};
    while (*text) {
        const uint32_t character = utf8_next(&text);
        utf8_put(&clean, character == UTF8_INVALID || is_control(character) ? '?' : character);
    }
    char *copy = arena_copy_text(arena, bytes_as_text(&clean));
    bytes_release(&clean);
    return copy;
}
