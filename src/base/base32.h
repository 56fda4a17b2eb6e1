/* Crockford's base 32, the letters of every code that players read out or paste. */
#pragma once

#include "base/bytes.h"

/* The letters, in the order of their values. */
#define BASE32_LETTERS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum { BASE32_LETTER_BITS = 5, NOT_BASE32 = -1 };

/* A bit stream stored as the values of letters, highest bit first. It owns `letters`. A read past
 * the end returns ones and sets `failed`. */
typedef struct Bits {
    Bytes letters;
    int size, at; /* in bits */
    bool failed;
} Bits;

void bits_put(Bits *bits, uint64_t value, int width);
uint64_t bits_take(Bits *bits, int width);

/* Returns NOT_BASE32 for any other character. Case is ignored, O reads as 0, and I and L as 1. */
int base32_value(char letter);
