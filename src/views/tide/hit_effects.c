#include "views/tide/hit_effects.h"

#include "base/hash.h"
#include "base/random.h"
#include "ui/ui.h"

static void draw_lightning(Canvas *canvas, const TimedEffect *bolt) {
    const float left = 1 - bolt->progress, length = vec2_distance(bolt->place, bolt->toward);
    const int joints = min_i((int)(length / 19) + 1, 40);
    /* The bolt shows three different random paths as it fades. */
    Hash path = {(uint64_t)(bolt->progress * 3)};
    hash_vec2(&path, bolt->toward);
    Random random = {path.value};
    Vec2 from = bolt->place;
    for (int i = 1; i <= joints; i++) {
        Vec2 to = vec2_mix(bolt->place, bolt->toward, (float)i / (float)joints);
        if (i < joints) to = vec2_add(to, random_in_disc(&random, 12));
        draw_glow(canvas, LAYER_LIGHT, to, 32, rgba(bolt->colour, 0.22f * left));
        draw_line(canvas, LAYER_LIGHT, from, to, 6.5f, rgba(bolt->colour, 0.9f * left));
        draw_line(canvas, LAYER_LIGHT, from, to, 2.4f, rgba(WHITE, 2 * left));
        from = to;
    }
}

/* A crescent that whips across the arc, brightest at its leading edge. */
static void draw_sweep(Canvas *canvas, const TimedEffect *arc) {
    const float size = vec2_length(arc->toward), whole = radians((float)arc->amount),
                left = 1 - arc->progress;
    const float start = atan2f(arc->toward.y, arc->toward.x) + whole / 2,
                sweep = -whole * (0.25f + 0.75f * ease_out(arc->progress, 0.6f));
    const struct {
        float radius, width;
        Colour colour;
    } bands[] = {{0.78f, 0.38f, rgba(arc->colour, 0.35f)},
                 {0.86f, 0.22f, rgba(arc->colour, 0.95f)},
                 {0.95f, 0.07f, rgb(CREAM)}};
    for (int i = 0; i < COUNT_OF(bands); i++)
        draw_band(canvas, LAYER_LIGHT,
                  (Band){arc->place,
                         size * bands[i].radius,
                         start,
                         sweep,
                         {1, size * bands[i].width},
                         {faded(bands[i].colour, 0), faded(bands[i].colour, 1.6f * left)}});
}

/* A narrow arc attack is drawn as shock waves that roll outwards through its sector. */
static void draw_waves(Canvas *canvas, const TimedEffect *arc) {
    const float size = vec2_length(arc->toward), whole = radians((float)arc->amount),
                middle = atan2f(arc->toward.y, arc->toward.x);
    draw_wedge(canvas, LAYER_LIGHT, arc->place, size, middle - whole / 2, whole,
               rgba(arc->colour, 0.16f * (1 - arc->progress)));
    for (int wave = 0; wave < 4; wave++) {
        const float reached = ease_out(arc->progress, 0.8f) * (1 - 0.19f * (float)wave);
        const Colour colour = rgba(arc->colour, 1.5f * (1 - arc->progress));
        for (int side = -1; side <= 1; side += 2)
            draw_band(canvas, LAYER_LIGHT,
                      (Band){arc->place,
                             size * reached,
                             middle,
                             (float)side * whole / 2,
                             {size * 0.07f * reached, 2},
                             {colour, faded(colour, 0.4f)}});
    }
}

/* A full-circle arc attack is drawn as a star of spikes. */
static void draw_nova(Canvas *canvas, const TimedEffect *arc) {
    enum { SPIKES = 28 };
    const float size = vec2_length(arc->toward) * ease_out(arc->progress, 0.5f),
                left = 1 - arc->progress;
    draw_mask(canvas, LAYER_LIGHT, MASK_RIM, arc->place, size, 1, rgba(arc->colour, 0.8f * left));
    for (int i = 0; i < SPIKES; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / SPIKES);
        draw_streak(canvas, LAYER_LIGHT,
                    vec2_along(arc->place, out, size * (i % 2 ? 1.12f : 0.98f)),
                    vec2_along(arc->place, out, size * 0.62f), 9, rgba(arc->colour, 1.3f * left));
    }
}

/* Green crosses rise from a foe that has been healed. */
static void draw_mending(Canvas *canvas, const TimedEffect *mending) {
    static const Vec2 OFFSETS[] = {{0, 16}, {-15, 2}, {14, -3}};
    const Colour colour = rgba(mending->colour, 2 * (1 - mending->progress));
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        const Vec2 at = vec2_along(vec2_add(mending->place, OFFSETS[i]), vec2(0, 28),
                                   ease_out(mending->progress, 1));
        const float arm = i ? 4.5f : 7;
        draw_glow(canvas, LAYER_HALO, at, 3 * arm, faded(colour, 0.5f));
        draw_line(canvas, LAYER_PAINT, vec2(at.x - arm, at.y), vec2(at.x + arm, at.y), 0.7f * arm,
                  colour);
        draw_line(canvas, LAYER_PAINT, vec2(at.x, at.y - arm), vec2(at.x, at.y + arm), 0.7f * arm,
                  colour);
    }
}

/* A streak leads the eye from where a body vanished to a shaft of light where it now stands. */
static void draw_blink(Canvas *canvas, const TimedEffect *blink) {
    const float left = 1 - blink->progress, size = (float)blink->amount;
    const Colour colour = rgba(blink->colour, 1.3f * left);
    draw_streak(canvas, LAYER_LIGHT,
                vec2_mix(blink->place, blink->toward, blink->progress * blink->progress),
                blink->toward, size * left, faded(colour, 0.8f));
    draw_mask(canvas, LAYER_LIGHT, MASK_RIM, blink->place, 2.4f * size * left, 1, colour);
    draw_mask(canvas, LAYER_LIGHT, MASK_GLOW, blink->toward, 1.8f * size * left, 3.5f, colour);
    draw_mask(canvas, LAYER_LIGHT, MASK_RIM, vec2(blink->toward.x, blink->toward.y - size),
              3.2f * size * ease_out(blink->progress, 1), 0.45f, colour);
}

void hit_effect_draw(Canvas *canvas, const TimedEffect *item) {
    const float left = 1 - item->progress, size = (float)item->amount,
                grown = ease_out(item->progress, 1);
    switch (item->kind) {
    case HIT_EFFECT_LIGHTNING: draw_lightning(canvas, item); break;
    case HIT_EFFECT_SWEEP: draw_sweep(canvas, item); break;
    case HIT_EFFECT_WAVES: draw_waves(canvas, item); break;
    case HIT_EFFECT_NOVA: draw_nova(canvas, item); break;
    case HIT_EFFECT_MENDING: draw_mending(canvas, item); break;
    case HIT_EFFECT_BLINK: draw_blink(canvas, item); break;
    case HIT_EFFECT_FLASH:
        draw_glow(canvas, LAYER_LIGHT, item->place, size, rgba(item->colour, 0.7f * left));
        break;
    case HIT_EFFECT_PULSE:
        draw_mask(canvas, LAYER_LIGHT, MASK_RIM, item->place, size * (0.6f + 0.35f * grown), 1,
                  rgba(item->colour, 0.2f * left));
        break;
    default:
        draw_mask(canvas, LAYER_LIGHT, MASK_RIM, item->place, size * grown, 1,
                  rgba(item->colour, 0.5f * left));
        draw_ring(canvas, LAYER_LIGHT, item->place, size * grown, 3, rgba(item->colour, left));
        break;
    }
}
