/* A peak limiter, the last stage of the mix. It applies a gain and keeps peaks under a ceiling. */
#pragma once

#include <stdint.h>

/* 1.5 dB below full scale, which leaves room for inter-sample peaks. */
enum { LIMITER_CEILING = 27500 };

/* A zeroed Limiter is at rest. */
typedef struct Limiter {
    float excess; /* How far recent peaks exceeded the ceiling, as a fraction of it. */
} Limiter;

/* Turns a sum of interleaved stereo, at about 44,100 Hz, into samples. `count` includes both
 * channels. */
void limiter_apply(Limiter *limiter, float gain, const float *sum, int16_t *samples, int count);
