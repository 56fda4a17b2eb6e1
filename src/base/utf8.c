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

uint32_t character_upper(uint32_t character) {
    /* Ranges of lower-case letters. In a range with a stride of 2, upper and lower case
     * alternate. */
    static const struct {
        uint32_t first, last, stride, above_capital;
    } RANGES[] = {{'a', 'z', 1, 32},     {0xE0, 0xF6, 1, 32},   {0xF8, 0xFE, 1, 32},
                  {0x101, 0x12F, 2, 1},  {0x133, 0x137, 2, 1},  {0x13A, 0x148, 2, 1},
                  {0x14B, 0x177, 2, 1},  {0x17A, 0x17E, 2, 1},  {0x219, 0x21B, 2, 1},
                  {0x3AC, 0x3AC, 1, 38}, {0x3AD, 0x3AF, 1, 37}, {0x3B1, 0x3C1, 1, 32},
                  {0x3C2, 0x3C2, 1, 31}, {0x3C3, 0x3CB, 1, 32}, {0x3CC, 0x3CC, 1, 64},
                  {0x3CD, 0x3CE, 1, 63}, {0x430, 0x44F, 1, 32}, {0x450, 0x45F, 1, 80},
                  {0x48B, 0x4BF, 2, 1},  {0x1EA1, 0x1EF9, 2, 1}};
    for (int i = 0; i < COUNT_OF(RANGES); i++)
        if (character >= RANGES[i].first && character <= RANGES[i].last &&
            (character - RANGES[i].first) % RANGES[i].stride == 0)
            return character - RANGES[i].above_capital;
    return character;
}
