#include "base/base32.h"

#include "base/short_string.h"

void bits_put(Bits *bits, uint64_t value, int width) {
    for (int bit = width - 1; bit >= 0; bit--, bits->size++) {
        if (bits->size % BASE32_LETTER_BITS == 0) bytes_put_uint(&bits->letters, 0, 1);
        bits->letters.data[bits->size / BASE32_LETTER_BITS] |=
            (uint8_t)((value >> bit & 1)
                      << (BASE32_LETTER_BITS - 1 - bits->size % BASE32_LETTER_BITS));
    }
}

uint64_t bits_take(Bits *bits, int width) {
    uint64_t value = 0;
    for (; width > 0; width--, bits->at++) {
        bits->failed |= bits->at >= bits->size;
        const int shift = BASE32_LETTER_BITS - 1 - bits->at % BASE32_LETTER_BITS;
        const bool bit =
            bits->failed || (bits->letters.data[bits->at / BASE32_LETTER_BITS] >> shift & 1);
        value = value << 1 | bit;
    }
    return value;
}

int base32_value(char letter) {
    const char upper = ascii_upper((char[]){letter, 0}).text[0];
    const char *const letters = BASE32_LETTERS;
    const char *found = strchr(letters, upper == 'O'                   ? '0'
                                        : upper == 'I' || upper == 'L' ? '1'
                                                                       : upper);
    return found && letter ? (int)(found - letters) : NOT_BASE32;
}
