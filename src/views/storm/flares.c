#include "views/storm/flares.h"

#include "ui/ui.h"

void flare_draw(Canvas *canvas, const TimedEffect *flare) {
    const float left = 1 - flare->progress, size = (float)flare->amount;
    const Colour hot = colour_mix(rgb(flare->colour), rgb(WHITE), 0.6f);
    switch (flare->kind) {
    case FLARE_STAR:
        draw_glow(canvas, LAYER_HALO, flare->place, size * 0.7f, rgba(flare->colour, 0.6f * left));
        draw_mask(canvas, LAYER_HALO, MASK_GLOW, flare->place, size * 1.3f, 0.035f,
                  faded(hot, left));
        draw_glow(canvas, LAYER_HALO, flare->place, size * 0.32f * left, rgb(WHITE));
        break;
    case FLARE_FLASH:
        draw_glow(canvas, LAYER_HALO, flare->place, size * (0.5f + 0.5f * left),
                  faded(hot, 1.5f * left));
        break;
    case FLARE_CROSS: {
        const Vec2 at = {flare->place.x, flare->place.y + 20 + 30 * ease_out(flare->progress, 1)};
        draw_line(canvas, LAYER_LIGHT, vec2(at.x - size, at.y), vec2(at.x + size, at.y), size / 2,
                  rgba(flare->colour, 2 * left));
        draw_line(canvas, LAYER_LIGHT, vec2(at.x, at.y - size), vec2(at.x, at.y + size), size / 2,
                  rgba(flare->colour, 2 * left));
        break;
    }
    case FLARE_TRAIL:
        draw_streak(canvas, LAYER_HALO,
                    vec2_mix(flare->place, flare->toward, flare->progress * flare->progress),
                    flare->toward, min_f(size, 16) * left, faded(hot, left));
        break;
    default: {
        /* A ring stays at full radius for much of its life, so that the player can see the blast's
         * range. */
        const float radius =
            size * (flare->kind == FLARE_RING ? ease_out(flare->progress, 0.5f) : left * left);
        draw_mask(canvas, LAYER_HALO, MASK_RIM, flare->place, radius, 1,
                  rgba(flare->colour, 0.26f * left));
        draw_ring(canvas, LAYER_HALO, flare->place, radius, 2.4f, faded(hot, 1.7f * left));
    }
    }
}
