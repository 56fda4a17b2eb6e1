#include "views/shared/pulses.h"

#include "ui/ui.h"

enum { PULSE_FRIENDLY, PULSE_HOSTILE };

/* Friendly pulses leave some of the list free, so that a hostile one is always shown. */
void pulses_feed(TimedEffects *pulses, int effect, int player, Vec2 place, double radius) {
    const bool is_hostile = player == NO_PLAYER;
    if (radius <= 0 || (!is_hostile && pulses->count >= pulses->capacity * 2 / 3)) return;
    radius = clamp_d(radius, 0, 1e5);
    timed_effects_add(pulses, (TimedEffect){.kind = is_hostile ? PULSE_HOSTILE : PULSE_FRIENDLY,
                                            .row = effect,
                                            .place = place,
                                            .amount = radius,
                                            .seconds = 0.38f + min_f((float)radius / 2000, 0.2f)});
}

/* Rays trail behind the ring, and shorten as it slows. */
static void draw_rays(Canvas *canvas, const TimedEffect *pulse, float radius, float size,
                      Colour colour) {
    const int rays = 2 * clamp_i(floor_i((float)pulse->amount / 12), 5, 20);
    const float length = min_f(0.45f * radius, 110) * (1 - pulse->progress);
    for (int i = 0; i < rays; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / (float)rays + pulse->place.x);
        draw_streak(canvas, LAYER_LIGHT,
                    vec2_along(pulse->place, out, radius - length * (i % 2 ? 1 : 0.55f)),
                    vec2_along(pulse->place, out, radius), 4 * size, colour);
    }
}

/* The ring reaches the effect's radius early and fades there, so that the player can see the range.
 */
static void draw_pulse(Canvas *canvas, const TimedEffect *pulse, Colour colour, float size) {
    const float left = 1 - pulse->progress,
                radius = (float)pulse->amount * mix_f(0.25f, 1, ease_out(pulse->progress, 0.55f)),
                glare = canvas->display.reduced_flashing ? 0.3f : 1;
    const Colour hot = colour_mix(colour, rgb(WHITE), 0.5f);
    draw_glow(canvas, LAYER_HALO, pulse->place, min_f(radius, 150),
              faded(hot, 0.7f * glare * left * left * left));
    draw_mask(canvas, LAYER_HALO, MASK_RIM, pulse->place, radius, 1,
              faded(colour, 0.4f * glare * left));
    draw_ring(canvas, LAYER_HALO, pulse->place, radius * (0.45f + 0.45f * pulse->progress),
              2 * size, faded(colour, 0.6f * left));
    draw_rays(canvas, pulse, radius - 3 * size, size, faded(colour, 1.2f * left));
    if (pulse->kind == PULSE_HOSTILE) {
        draw_ring(canvas, LAYER_PAINT, pulse->place, radius, (5 + 5 * left) * size,
                  rgba(INK, left));
        draw_ring(canvas, LAYER_PAINT, pulse->place, radius, (2 + 4 * left) * size,
                  rgba(DANGER, 2 * left));
    } else {
        draw_ring(canvas, LAYER_PAINT, pulse->place, radius, (1.5f + 3 * left) * size,
                  faded(colour, 1.6f * left));
    }
}

void pulses_draw(const TimedEffects *pulses, Canvas *canvas, const MechanicsSnapshot *seen,
                 float size) {
    for (const TimedEffect *pulse = pulses->items; pulse < pulses->items + pulses->count; pulse++) {
        const PoolPosition start = pool_position(&canvas->pool);
        draw_pulse(canvas, pulse, rgb(effect_colour(seen, pulse->row)), size);
        if (pulse->kind == PULSE_FRIENDLY)
            pool_fade_since(&canvas->pool, start, canvas->display.effect_opacity);
    }
}
