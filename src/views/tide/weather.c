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

void weather_draw_rain(const Frame *frame) {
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
