/* The light of each great moment. It is drawn in the page's units, so it has one size however far a
 * stage is zoomed out. Nothing here blinks, and reduced flashing dims all that is bright. */
#include "views/shared/staging.h"

#include "base/random.h"
#include "ui/ui.h"
#include "views/shared/rays.h"

typedef struct MomentLight {
    Canvas *canvas;
    const StagedMoment *moment;
    Vec2 at;
    Box window;
    float progress;
    float glare; /* It multiplies the opacity of what is bright. */
} MomentLight;

/* Returns how far the moment has come from `from` to `to`, from 0 to 1. */
static float between(const MomentLight *light, float from, float to) {
    return saturate((light->progress - from) / (to - from));
}

/* Rises to 1 by `risen`, and falls back to 0 from `falls` to the end. */
static float swell(const MomentLight *light, float risen, float falls) {
    return min_f(between(light, 0, risen), 1 - between(light, falls, 1));
}

static Colour bright(const MomentLight *light, uint32_t colour, float opacity) {
    return rgba(colour, opacity * light->glare);
}

static void darken_edges(const MomentLight *light, uint32_t colour, float opacity) {
    draw_over_window(light->canvas, LAYER_PAINT, MASK_VIGNETTE, rgba(colour, opacity));
    canvas_flush(light->canvas);
}

static void draw_shock_ring(const MomentLight *light, float from, float to, float reach,
                            uint32_t colour) {
    const float share = between(light, from, to), radius = reach * ease_out(share, 1);
    if (share <= 0 || share >= 1) return;
    draw_mask(light->canvas, LAYER_LIGHT, MASK_RIM, light->at, radius, 1,
              bright(light, colour, 0.5f * (1 - share)));
    draw_ring(light->canvas, LAYER_LIGHT, light->at, radius, 2 + 9 * (1 - share),
              bright(light, colour, 1 - share));
}

/* The window's edges darken, lines of speed close in from them, and a shock wave runs out. */
static void draw_huge_blow(const MomentLight *light) {
    enum { LINES = 56 };
    Random random = random_stream(0, "blow");
    const Vec2 centre = box_centre(light->window);
    const float left = 1 - light->progress;
    darken_edges(light, INK, 0.65f * swell(light, 0.04f, 0.3f));
    draw_shock_ring(light, 0, 0.8f, 760, light->moment->colour);
    for (int i = 0; i < LINES; i++) {
        const Vec2 way = vec2_from_angle(((float)i + random_unit(&random)) * TAU / LINES),
                   out = {way.x * light->window.width * 0.75f,
                          way.y * light->window.height * 0.75f};
        const float inner = random_between(&random, 0.38f, 0.6f) + 0.3f * light->progress;
        draw_streak(light->canvas, LAYER_LIGHT, vec2_along(centre, out, inner),
                    vec2_add(centre, out), random_between(&random, 4, 15),
                    bright(light, light->moment->colour, 0.85f * left));
    }
}

/* Spray blows across the window, ahead of the surge. */
static void draw_surge(const MomentLight *light) {
    enum { STREAKS = 90 };
    Random random = random_stream(0, "surge");
    const Vec2 way = {light->moment->heading.x, -light->moment->heading.y},
               centre = box_centre(light->window);
    const float reach = 0.6f * light->window.width, strength = swell(light, 0.12f, 0.5f);
    darken_edges(light, 0x03122A, 0.55f * strength);
    draw_glow(light->canvas, LAYER_LIGHT, vec2_along(centre, way, -reach), 1.3f * reach,
              bright(light, 0x2A86C8, 0.6f * strength));
    for (int i = 0; i < STREAKS; i++) {
        const float speed = random_between(&random, 1.2f, 2.6f),
                    aside = random_between(&random, -1, 1),
                    along = light->progress * speed - 0.8f - 0.7f * random_unit(&random);
        const Vec2 head =
            vec2_along(vec2_along(centre, vec2_left(way), aside * reach), way, along * reach);
        draw_streak(light->canvas, LAYER_LIGHT, vec2_along(head, way, -55 * speed), head,
                    1.6f * speed, bright(light, light->moment->colour, 0.6f * strength));
    }
}

/* The medal is stamped on the field, all in light so that it hides nothing, and flies to its place
 * in the corner. */
static void draw_medal(const MomentLight *light) {
    const float stamped = ease_out(light->progress, 0.14f), flown = between(light, 0.6f, 1);
    MomentLight moved = *light;
    moved.at = vec2_mix(vec2(PAGE_WIDTH / 2.0f, 190), vec2(PAGE_WIDTH - 110, 40), flown * flown);
    const float width = mix_f(mix_f(340, 130, stamped), 36, flown);
    draw_over_window(light->canvas, LAYER_LIGHT, MASK_VIGNETTE,
                     bright(light, light->moment->colour, 0.22f * swell(light, 0.14f, 0.3f)));
    rays_draw_fan(light->canvas, LAYER_LIGHT, moved.at, 1.6f * width, light->progress,
                  rgba(light->moment->colour, 0.5f * stamped * (1 - flown)));
    draw_shock_ring(&moved, 0.12f, 0.55f, 230, light->moment->colour);
    draw_sprite(light->canvas, LAYER_LIGHT, light->moment->emblem,
                (SpritePlacement){.at = moved.at, .width = width, .centred = true},
                rgba(light->moment->colour, stamped * (1 - flown * flown * flown)));
}

/* Motes spiral into the hero, and the new weapon rises in a pillar of light. */
static void draw_evolution(const MomentLight *light) {
    enum { MOTES = 36 };
    static const float CLIMAX = 0.36f;
    const uint32_t colour = light->moment->colour;
    const float risen = ease_out(between(light, CLIMAX, 0.6f), 1),
                left = 1 - between(light, 0.75f, 1);
    darken_edges(light, 0x0A0418, 0.85f * swell(light, 0.15f, 0.7f));
    for (int i = 0; i < MOTES && light->progress < CLIMAX; i++) {
        const float near = between(light, 0.012f * (float)(i % 9), CLIMAX),
                    radius = 400 * (1 - near * near), angle = (float)i * TAU / MOTES + 3 * near;
        draw_streak(light->canvas, LAYER_LIGHT,
                    vec2_along(light->at, vec2_from_angle(angle - 0.3f), radius + 45),
                    vec2_along(light->at, vec2_from_angle(angle), radius), 9,
                    bright(light, colour, 3 * near));
    }
    if (light->progress < CLIMAX) return;
    const Vec2 emblem = {light->at.x, light->at.y - 140 * risen};
    ray_draw(light->canvas, LAYER_LIGHT,
             (Ray){{light->at.x, light->at.y + 30},
                   {light->at.x, light->window.y},
                   300 * risen,
                   bright(light, colour, 0.9f * left),
                   rgba(colour, 0)});
    rays_draw_fan(light->canvas, LAYER_LIGHT, emblem, 190, between(light, CLIMAX, 1),
                  rgba(colour, 0.8f * left));
    draw_shock_ring(light, CLIMAX, 0.85f, 560, colour);
    canvas_flush(light->canvas);
    draw_sprite(light->canvas, LAYER_PAINT, light->moment->emblem,
                (SpritePlacement){.at = emblem, .width = 100 * risen, .centred = true},
                rgba(WHITE, left));
}

/* The cold draws back, a heart beats twice, and wings of flame unfold. */
static void draw_revival(const MomentLight *light) {
    enum { FEATHERS = 9 };
    const float spread = ease_out(between(light, 0.1f, 0.55f), 1),
                left = 1 - between(light, 0.55f, 1);
    darken_edges(light, 0x061030, 0.95f * swell(light, 0.03f, 0.3f));
    draw_shock_ring(light, 0, 0.3f, 190, 0xFF6A50);
    draw_shock_ring(light, 0.14f, 0.75f, 520, light->moment->colour);
    for (int side = -1; side <= 1; side += 2)
        for (int i = 0; i < FEATHERS; i++) {
            const float rank = (float)i / (FEATHERS - 1),
                        angle = mix_f(1.4f, 0.95f - 1.2f * rank, spread),
                        length = (260 - 130 * rank) * (0.3f + 0.7f * spread);
            const Vec2 way = {(float)side * cosine(angle), -sine(angle)};
            ray_draw(light->canvas, LAYER_LIGHT,
                     (Ray){light->at, vec2_along(light->at, way, length), 62,
                           bright(light, CREAM, 0.8f * left), bright(light, EMBER, 0.45f * left)});
            draw_streak(light->canvas, LAYER_LIGHT, vec2_along(light->at, way, 1.25f * length),
                        vec2_along(light->at, way, 0.6f * length), 13,
                        bright(light, 0xFF9030, left));
        }
}

/* A flare cuts across the window, and three shock waves follow one another. */
static void draw_boss_death(const MomentLight *light) {
    const float flare = 1 - between(light, 0, 0.25f);
    darken_edges(light, INK, 0.7f * swell(light, 0.05f, 0.7f));
    draw_mask(light->canvas, LAYER_LIGHT, MASK_GLOW, light->at, 1100 * (1.3f - flare), 0.035f,
              bright(light, WHITE, flare));
    draw_mask(light->canvas, LAYER_LIGHT, MASK_GLOW, light->at, 900, 0.16f,
              bright(light, light->moment->colour, 0.7f * flare));
    draw_shock_ring(light, 0, 0.35f, 380, WHITE);
    draw_shock_ring(light, 0.18f, 0.6f, 560, light->moment->colour);
    draw_shock_ring(light, 0.7f, 1, 1000, light->moment->colour);
}

/* A victory that is not prismatic has a spectacle of its own, which this only frames. */
static void draw_victory(const MomentLight *light) {
    static const uint32_t SPECTRUM[] = {0xFF4060, 0xFF9A3C, 0xFFE02D, 0x60FF80,
                                        0x2FD8FF, 0x6070FF, 0xC070FF};
    const float bar = 46 * ease_out(swell(light, 0.15f, 0.85f), 1),
                left = 1 - between(light, 0.5f, 1);
    for (int i = 0; light->moment->is_prismatic && i < 2 * COUNT_OF(SPECTRUM); i++) {
        const uint32_t colour = SPECTRUM[i % COUNT_OF(SPECTRUM)];
        const Vec2 way =
            vec2_from_angle((float)i * PI / COUNT_OF(SPECTRUM) + 0.9f * light->progress);
        ray_draw(light->canvas, LAYER_LIGHT,
                 (Ray){light->at,
                       vec2_along(light->at, way,
                                  (i % 2 ? 620 : 860) * ease_out(light->progress, 0.25f)),
                       150, bright(light, colour, 0.5f * left * left), rgba(colour, 0)});
        if (i < COUNT_OF(SPECTRUM))
            draw_shock_ring(light, 0.025f * (float)i, 0.4f + 0.025f * (float)i, 900, colour);
    }
    canvas_flush(light->canvas);
    for (int edge = 0; edge <= 1; edge++)
        draw_fill(light->canvas, LAYER_PAINT,
                  (Box){light->window.x,
                        light->window.y + (float)edge * (light->window.height - bar),
                        light->window.width, bar},
                  rgb(0), rgb(0));
}

void staging_draw(const Staging *staging, Canvas *canvas) {
    static void (*const DRAW[MOMENT_KINDS])(const MomentLight *) = {
        [MOMENT_HUGE_BLOW] = draw_huge_blow, [MOMENT_SURGE] = draw_surge,
        [MOMENT_MEDAL] = draw_medal,         [MOMENT_EVOLUTION] = draw_evolution,
        [MOMENT_REVIVAL] = draw_revival,     [MOMENT_BOSS_DEATH] = draw_boss_death,
        [MOMENT_VICTORY] = draw_victory};
    if (staging->moment.kind == MOMENT_NONE) return;
    canvas_flush(canvas);
    const ViewTransform world = canvas->transform;
    const float min_stroke = canvas->min_stroke;
    canvas->transform = canvas_transform_at(canvas, 1);
    canvas->min_stroke = 0;
    DRAW[staging->moment.kind](
        &(MomentLight){canvas, &staging->moment,
                       transform_from_pixels(&canvas->transform,
                                             transform_to_pixels(&world, staging->moment.place)),
                       canvas_visible(canvas), staging_progress(staging),
                       canvas->display.reduced_flashing ? 0.3f : 1});
    canvas_flush(canvas);
    canvas->transform = world;
    canvas->min_stroke = min_stroke;
}
