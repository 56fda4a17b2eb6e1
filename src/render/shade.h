/* A colour as one SIMD vector of floats, for lighting many sprites on the processor. */
#pragma once

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "render/colour.h"

/* Red, green, blue and alpha, where 1 is full. A channel may exceed 1, but is never negative. It
 * needs no more alignment than a float, so it may live in an arena. */
typedef float Shade __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float))));
typedef int32_t ShadeBits __attribute__((vector_size(sizeof(Shade))));

static inline Shade shade_of(Colour colour) {
    return __builtin_convertvector((ShadeBits){colour.r, colour.g, colour.b, colour.a}, Shade) *
           (1.0f / 255);
}

static inline Shade shade_mix(Shade from, Shade to, float share) {
    return from + (to - from) * share;
}

/* Returns the shade with each channel limited to 1. */
static inline Shade shade_limit(Shade shade) {
    const Shade one = {1, 1, 1, 1};
    const ShadeBits over = shade > one;
    return (Shade)(((ShadeBits)shade & ~over) | ((ShadeBits)one & over));
}

/* Returns the largest of red, green and blue. */
static inline float shade_peak(Shade shade) {
    return max_f(max_f(shade[0], shade[1]), shade[2]);
}

/* Returns how bright it is in greyscale. */
static inline float shade_luma(Shade shade) {
    return 0.3f * shade[0] + 0.59f * shade[1] + 0.11f * shade[2];
}

/* SSE2 limits each channel as it packs them, in a fifth of the instructions that compilers find. */
static inline Colour colour_of_shade(Shade shade) {
#ifdef __SSE2__
    const __m128i levels = _mm_cvttps_epi32(shade * 255 + 0.5f),
                  halves = _mm_packs_epi32(levels, levels),
                  channels = _mm_packus_epi16(halves, halves);
#else
    typedef uint16_t Halves __attribute__((vector_size(4 * sizeof(uint16_t))));
    typedef uint8_t Channels __attribute__((vector_size(sizeof(Colour))));
    const ShadeBits levels = __builtin_convertvector(shade_limit(shade) * 255 + 0.5f, ShadeBits);
    const Channels channels =
        __builtin_convertvector(__builtin_convertvector(levels, Halves), Channels);
#endif
    Colour colour;
    memcpy(&colour, &channels, sizeof colour);
    return colour;
}
