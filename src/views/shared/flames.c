#include "views/shared/flames.h"

#include "base/hash.h"
#include "base/random.h"
#include "render/shade.h"

/* A halo covers many pixels, so only some flames have one. */
enum { FLAME_PLAIN, FLAME_WITH_HALO };

/* Fewer are taken as the list fills, so that a long front burns steadily and not in bursts. */
void flames_feed(TimedEffects *flames, const Event *event) {
    Hash seed = {(uint64_t)event->tick};
    hash_vec2(&seed, event->toward);
    Random random = {seed.value};
    if (random_below(&random, flames->capacity) < flames->count) return;
    const int kind = random_chance(&random, 0.25f) ? FLAME_WITH_HALO : FLAME_PLAIN;
    const float height = random_between(&random, 0.45f, 1);
    timed_effects_add(
        flames, (TimedEffect){.kind = kind,
                              .row = event->row,
                              .place = event->toward,
                              .toward = {random_between(&random, -0.25f, 0.35f) * height, height},
                              .seconds = 0.3f + 0.4f * height});
}

void flames_draw(const TimedEffects *flames, Canvas *canvas, const MechanicsSnapshot *seen,
                 float size) {
    const float glare = canvas->display.reduced_flashing ? 0.4f : 1;
    for (const TimedEffect *flame = flames->items; flame < flames->items + flames->count; flame++) {
        const float age = flame->progress, left = 1 - age, grown = saturate(6 * age + 0.3f);
        const Shade own = shade_of(rgb(status_colour(seen, flame->row)));
        const Colour colour = colour_of_shade(shade_mix(own, own * own * own, age)),
                     deep = colour_of_shade(own * own);
        const Vec2 foot = vec2_along(flame->place, flame->toward, (8 + 22 * age) * size),
                   tongue = vec2_scale(flame->toward, 46 * size * grown * (0.35f + 0.65f * left));
        const float width = 15 * size * sqrtf(left);
        if (flame->kind == FLAME_WITH_HALO && canvas->display.quality > QUALITY_LOW)
            draw_glow(canvas, LAYER_LIGHT, flame->place, 62 * size,
                      faded(deep, 0.42f * glare * grown * left));
        draw_streak(canvas, LAYER_PAINT, vec2_add(foot, tongue), foot, width,
                    faded(colour, 2.5f * grown * left));
        draw_streak(canvas, LAYER_LIGHT, vec2_along(foot, tongue, 0.7f), foot, 0.55f * width,
                    faded(colour_mix(colour, rgb(CREAM), 0.5f), 1.2f * glare * grown * left));
        /* A spark flies off its tip. */
        draw_glow(canvas, LAYER_LIGHT, vec2_along(foot, flame->toward, (30 + 50 * age) * size),
                  3.5f * size, faded(colour_mix(colour, rgb(WHITE), 0.4f), glare * 4 * age * left));
    }
}
