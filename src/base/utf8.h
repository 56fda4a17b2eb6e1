/* UTF-8, strictly: no overlong forms, no surrogates, nothing past U+10FFFF. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/bytes.h"

enum { UTF8_INVALID = 0x110000 };

/* Decodes one character of NUL-terminated text and steps past it. A bad sequence gives
 * UTF8_INVALID and steps one byte. */
uint32_t utf8_next(const char **text);
void utf8_put(Bytes *bytes, uint32_t character);
/* Returns a copy in which each control character or invalid UTF-8 sequence is a question mark. */
char *printable_copy(Arena *arena, const char *text);

/* The C0 and C1 controls and DEL, which a terminal would act on instead of showing. */
static inline bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

static inline bool is_high_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool is_low_surrogate(uint32_t unit) {
    return unit >= 0xDC00 && unit < 0xE000;
}
