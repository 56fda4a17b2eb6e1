#include "audio/limiter.h"

#include "base/maths.h"

/* The attack is instant. This decay per stereo pair gives a release of about a fifth of a
 * second. */
static const float RELEASE_FACTOR = 0.9999f;

void limiter_apply(Limiter *limiter, float gain, const float *sum, int16_t *samples, int count) {
    for (int i = 0; i + 1 < count; i += 2) {
        const float left = sum[i] * gain, right = sum[i + 1] * gain,
                    over = max_f(fabsf(left), fabsf(right)) / LIMITER_CEILING - 1;
        limiter->excess =
            max_f(over, limiter->excess > 1e-6f ? limiter->excess * RELEASE_FACTOR : 0);
        samples[i] = (int16_t)(left / (1 + limiter->excess));
        samples[i + 1] = (int16_t)(right / (1 + limiter->excess));
    }
}
