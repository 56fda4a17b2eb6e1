#include "views/tide/daylight.h"

#include "views/tide/weather.h"

/* The shares of the stage's time at which dusk has gone, and at which dawn begins. */
static const float DUSK_ENDS = 0.25f, DAWN_BEGINS = 2.0f / 3;

/* The light that the sun gives from below the horizon. */
typedef struct Twilight {
    Colour colour;
    float strength; /* It is 0 at night. */
    float side;     /* -1 in the west, or 1 in the east. */
} Twilight;

static Twilight twilight_of(const Frame *frame) {
    const StageRow *stage = frame->seen->terrain.stage;
    const float share = saturate(frame->time / max_f(stage->seconds, 1));
    if (share < DAWN_BEGINS)
        return (Twilight){rgb(stage->dusk), saturate(1 - share / DUSK_ENDS), -1};
    return (Twilight){rgb(stage->dawn), (share - DAWN_BEGINS) / (1 - DAWN_BEGINS), 1};
}

/* Returns a point at the edge of the view, on the side of the sun. */
static Vec2 horizon_of(const Frame *frame, Twilight twilight) {
    return vec2_add(box_centre(frame->visible), vec2(0.55f * twilight.side * frame->visible.width,
                                                     0.4f * frame->visible.height));
}

Lights daylight_lights(const Frame *frame) {
    const TideSnapshot *seen = frame->seen;
    const Twilight twilight = twilight_of(frame);
    const float far = sqrtf(frame->zoom);
    Lights lights = {
        .ambient = colour_mix(rgb(seen->terrain.stage->night), twilight.colour, twilight.strength)};
    const Colour fill =
        colour_mix(rgb(0xC4CEE6), colour_mix(twilight.colour, rgb(WHITE), 0.4f), twilight.strength);
    for (int player = 0; player < seen->players; player++) {
        if (!seen->heroes[player].standing) continue;
        const Vec2 place = frame_hero(frame, player);
        lights_add(&lights,
                   (Light){LAYER_PAINT, MASK_SOFT, place, 900 * far, 0.7f, faded(fill, 0.9f)});
        lights_add(&lights, (Light){LAYER_PAINT, MASK_SOFT, place, 450 * far, 0.8f, rgb(0xFFE0B0)});
        lights_add(&lights, (Light){LAYER_LIGHT, MASK_GLOW, place, 390 * far, 0.8f,
                                    rgba(0xFF9A40, 0.66f + 0.04f * sine(frame->time * 9))});
    }
    for (int i = 0; i < seen->boss_count; i++)
        lights_add(&lights,
                   (Light){LAYER_PAINT, MASK_SOFT, pose_at(seen->bosses[i].pose, frame->blend),
                           310 * far, 0.92f, rgba(0xF0E8FF, 0.9f)});
    lights_add(&lights, (Light){LAYER_PAINT, MASK_VIGNETTE,
                                .colour = rgba(0x141A3C, mix_f(0.74f, 0.45f, twilight.strength))});
    lights_add(&lights, (Light){LAYER_LIGHT, MASK_SOFT, horizon_of(frame, twilight),
                                0.8f * frame->visible.width, 0.8f,
                                faded(twilight.colour, 0.5f * twilight.strength)});
    if (!frame->canvas->display.reduced_flashing)
        lights_add(&lights, (Light){LAYER_PAINT, MASK_SOLID,
                                    .colour = rgba(0xF0F4FF, weather_lightning(frame))});
    return lights;
}

/* The ground is browned before light is added to it, or orange on teal would turn olive. */
void daylight_draw_pools(const Frame *frame, float ground_luma, float night) {
    const PoolPosition start = pool_position(&frame->canvas->pool);
    const Twilight twilight = twilight_of(frame);
    const Shade own = shade_of(twilight.colour);
    draw_mask(frame->canvas, LAYER_LIGHT, MASK_SOFT, horizon_of(frame, twilight),
              0.75f * frame->visible.width, 0.7f,
              faded(colour_of_shade(own * own * own), 0.3f * twilight.strength));
    const float far = sqrtf(frame->zoom);
    for (int player = 0; player < frame->seen->players; player++) {
        if (!frame->seen->heroes[player].standing) continue;
        const Vec2 place = frame_hero(frame, player);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_SOFT, place, 440 * far, 0.85f,
                  rgba(0x3C2014, 0.62f));
        draw_mask(frame->canvas, LAYER_LIGHT, MASK_SOFT, place, 350 * far, 0.85f,
                  rgba(0xD8581C, 0.3f));
        draw_mask(frame->canvas, LAYER_LIGHT, MASK_GLOW, place, 140 * far, 0.7f,
                  rgba(0xFFB050, 0.22f));
    }
    const float paleness = saturate((ground_luma - 0.33f) / 0.3f);
    pool_fade_since(&frame->canvas->pool, start, night * (1 - 0.75f * paleness));
}
