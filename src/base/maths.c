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

/* Halving the angle twice brings its tangent below 0.2, where the series converges quickly. */
static double arc_tangent_to_45_degrees(double tangent) {
    for (int i = 0; i < 2; i++) tangent /= 1 + sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int power = 11; power > 0; power -= 2) sum = 1.0 / power - tangent * tangent * sum;
    return 4 * tangent * sum;
}

float arc_tangent(float y, float x) {
    const double across = fabsf(x), up = fabsf(y);
    if (across == 0 && up == 0) return 0;
    double angle = up <= across ? arc_tangent_to_45_degrees(up / across)
                                : PI / 2 - arc_tangent_to_45_degrees(across / up);
    if (x < 0) angle = PI - angle;
    return (float)(y < 0 ? -angle : angle);
}

static const double LOG_OF_2 = 0.6931471805599453;

double logarithm(double value) {
    int halvings = 0;
    /* The long strides keep a tiny value from taking a thousand steps. All of them are exact. */
    for (; value > 0x1p32; halvings += 32) value *= 0x1p-32;
    for (; value < 0x1p-32; halvings -= 32) value *= 0x1p32;
    for (; value > 1.5; halvings++) value /= 2;
    for (; value < 0.75; halvings--) value *= 2;
    const double ratio = (value - 1) / (value + 1);
    double sum = 0;
    for (int power = 23; power > 0; power -= 2) sum = 1.0 / power + ratio * ratio * sum;
    return 2 * ratio * sum + halvings * LOG_OF_2;
}

double exponential(double exponent) {
    const double held = clamp_d(exponent, -700, 700), doublings = floor(held / LOG_OF_2),
                 rest = held - doublings * LOG_OF_2;
    double sum = 1;
    for (int power = 18; power > 0; power--) sum = 1 + sum * rest / power;
    return sum * whole_power(2, (int)doublings);
}

double whole_power(double base, int exponent) {
    double result = 1;
    for (int left = exponent < 0 ? -exponent : exponent; left > 0; left /= 2, base *= base)
        if (left % 2) result *= base;
    return exponent < 0 ? 1 / result : result;
}
