#include "views/tide/weather.h"

enum { MAX_DROPS = 420 };

float weather_lightning(const Frame *frame) {
    const float period = 9, strike = floorf(frame->time / period);
    Random random = {scramble((uint64_t)floor_i(strike))};
    const float age = frame->time - strike * period - random_between(&random, 1, period - 2);
    return age < 0
               ? 0
               : saturate(1 - age / 1.1f) * saturate(2 * frame->seen->terrain.stage->rain - 0.6f);
}

static void draw_rain(const Frame *frame) {
    const Box view = frame->visible;
    const Vec2 fall = {-0.28f, -1};
    Random drops = random_stream(0, "rain");
    for (int i = 0; i < (int)(MAX_DROPS * frame->seen->terrain.stage->rain); i++) {
        const float across = random_unit(&drops), nearness = random_between(&drops, 0.5f, 1),
                    down = fmodf(random_unit(&drops) + frame->time * 1.5f * nearness, 1);
        const Vec2 head = vec2_along(
            vec2(view.x + across * (view.width + view.height * 0.28f), view.y + view.height), fall,
            down * view.height);
        draw_streak(frame->canvas, LAYER_LIGHT,
                    vec2_along(head, fall, -view.height * 0.05f * nearness), head, 2 * frame->zoom,
                    rgba(0xA8C8FF, 0.3f * nearness));
    }
}

/* What drifts through the air in one kind of weather. Lengths are in units of the default view. */
typedef struct Drift {
    int count; /* At a `weather_amount` of 1. */
    Layer layer;
    Mask mask;
    uint32_t colour;
    float opacity, radius, squash;
    Vec2 wind;     /* a second */
    float sway;    /* How far it wanders from its line. */
    float twinkle; /* The share of its opacity that comes and goes. */
    float trail;   /* In seconds of wind. With a trail it is a streak, and has no mask. */
} Drift;

static const Drift DRIFTS[] = {
    [WEATHER_SNOW] = {520, LAYER_PAINT, MASK_SHADOW, 0xF0F6FF, 0.8f, 3.4f, 1, {-70, -95}, 22, 0, 0},
    [WEATHER_EMBERS] =
        {240, LAYER_LIGHT, MASK_GLOW, 0xFF9038, 1, 3.2f, 1, {45, 85}, 26, 0.8f, 0.16f},
    [WEATHER_MIST] = {26, LAYER_PAINT, MASK_SOFT, 0xA8C4D8, 0.15f, 380, 0.3f, {20, 0}, 14, 0.5f, 0},
    [WEATHER_FIREFLIES] = {110, LAYER_LIGHT, MASK_GLOW, 0xD0FF90, 1, 10, 1, {5, 3}, 46, 1, 0},
    [WEATHER_SPRAY] =
        {240, LAYER_PAINT, MASK_GLOW, 0xDCF0FF, 0.5f, 2.4f, 1, {-520, 70}, 18, 0.7f, 0.07f},
    [WEATHER_DUST] = {300, LAYER_LIGHT, MASK_SOFT, 0xE8D8B0, 0.45f, 3.4f, 1, {7, -10}, 20, 0.8f, 0},
};

static float wrapped(float value, float start, float length) {
    return value - length * floorf((value - start) / length);
}

/* Specks are fixed in the world, and wrap round the view. The nearer ones are larger and faster. */
static void draw_drift(const Frame *frame, const Drift *drift, int count) {
    Canvas *canvas = frame->canvas;
    const Box area = box_grown(frame->visible, (drift->radius + 40) * frame->zoom);
    Random specks = random_stream(0, "weather");
    for (int i = 0; i < count; i++) {
        const float across = random_unit(&specks), up = random_unit(&specks),
                    size = frame->zoom * random_between(&specks, 0.45f, 1),
                    phase = frame->time * random_between(&specks, 0.5f, 1.3f) + (float)i;
        const Vec2 wind = vec2_scale(drift->wind, size),
                   wander =
                       vec2_scale(vec2(sine(phase), sine(0.7f * phase + 2)), drift->sway * size),
                   loose = vec2_along(wander, wind, frame->time),
                   at = {wrapped(across * area.width + loose.x, area.x, area.width),
                         wrapped(up * area.height + loose.y, area.y, area.height)};
        const Colour colour = rgba(
            drift->colour,
            drift->opacity * (1 - drift->twinkle * saturate(0.5f + 0.6f * sine(1.9f * phase))));
        if (drift->trail > 0)
            draw_streak(canvas, drift->layer, vec2_along(at, wind, -drift->trail), at,
                        drift->radius * size, colour);
        else
            draw_mask(canvas, drift->layer, drift->mask, at, drift->radius * size, drift->squash,
                      colour);
    }
}

void weather_draw(const Frame *frame) {
    const StageRow *stage = frame->seen->terrain.stage;
    const Drift *drift = &DRIFTS[stage->weather];
    const float thinning = frame->canvas->display.quality == QUALITY_LOW ? 0.3f : 1;
    draw_rain(frame);
    draw_drift(frame, drift, (int)((float)drift->count * stage->weather_amount * thinning));
}
