/* The last stage of the mix: it raises the level, and bends any peak under a ceiling. */
#pragma once

#include <stdint.h>

/* A decibel and a half under full scale, which leaves room for the peaks between samples. */
enum { LIMITER_CEILING = 27500 };

/* A zeroed Limiter is at rest. */
typedef struct Limiter {
    float excess; /* How far over the ceiling the sound has lately been, as a share of it. */
} Limiter;

/* Takes pairs of samples, at about 44,100 a second. */
void limiter_apply(Limiter *limiter, float gain, int16_t *samples, int count);
