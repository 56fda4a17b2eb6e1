#include "base/maths.h"

/* The sine of an angle given in whole turns. */
static float sine_of_turns(float turns) {
    float part = turns - floorf(turns + 0.5f);
    part = min_f(part, 0.5f - part);
    part = max_f(part, -0.5f - part);
    /* Within a quarter turn of zero, the Taylor series to the 11th power has float precision. */
    const float x = part * TAU, square = x * x;
    float sum = 1;
    sum = 1 - sum * square * (1.0f / (10 * 11));
    sum = 1 - sum * square * (1.0f / (8 * 9));
    sum = 1 - sum * square * (1.0f / (6 * 7));
    sum = 1 - sum * square * (1.0f / (4 * 5));
    sum = 1 - sum * square * (1.0f / (2 * 3));
    return x * sum;
}

float sine(float angle) {
    return sine_of_turns(angle / TAU);
}

float cosine(float angle) {
    return sine_of_turns(angle / TAU + 0.25f);
}
