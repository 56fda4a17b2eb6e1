#include "views/storm/marks.h"

#include "views/shared/crowd_glow.h"
#include "views/shared/stun.h"

static const uint32_t ALLY = 0xE8FFF8, FROST = 0xB0E8FF, STONE = 0x8C98B8, HULL = 0x70FFB0,
                      ARMOUR = 0xB8C8E8;

/* An ally is nearly as white as the ship, which no foe is. */
Colour marked_foe_colour(const StormFoeSnapshot *foe, const StormFoeRow *row) {
    if (foe->tint != WHITE) return colour_mix(rgb(row->colour), rgb(foe->tint), 0.85f);
    if (foe->is_ally || foe->is_solid) return rgb(foe->is_ally ? ALLY : STONE);
    return colour_mix(rgb(row->colour), rgb(FROST), foe->is_slowed ? 0.45f : 0);
}

static Vec2 around(Vec2 at, float radius, float turns) {
    return vec2_along(at, vec2_from_angle(turns * TAU), radius);
}

static void draw_casing(Canvas *canvas, Vec2 at, float radius, Colour colour) {
    for (int i = 0; i < 6; i++) {
        const Vec2 from = around(at, radius, (float)i / 6),
                   to = around(at, radius, (float)(i + 1) / 6);
        draw_quad(canvas, LAYER_PAINT, (Corners){{from, to, at, at}}, faded(colour, 0.3f),
                  faded(colour, 0));
        draw_line(canvas, LAYER_PAINT, from, to, 2.6f, colour);
    }
}

static void draw_frost(Canvas *canvas, Vec2 at, float size) {
    for (int i = 0; i < 6; i++)
        draw_streak(canvas, LAYER_LIGHT, around(at, 1.25f * size + 9, ((float)i + 0.5f) / 6),
                    around(at, 1.2f * size, ((float)i + 0.5f) / 6), 3.4f, rgb(FROST));
}

static void draw_flames(Canvas *canvas, Vec2 at, float size, float time) {
    draw_glow(canvas, LAYER_HALO, at, 2.6f * size, rgba(EMBER, 0.7f));
    for (int i = 0; i < 5; i++) {
        const float age = time * 1.9f + (float)i * 0.37f, risen = age - floorf(age);
        const Vec2 foot = {at.x + size * 0.42f * (float)(i - 2) * (1 - 0.5f * risen),
                           at.y + size * (0.3f + 1.5f * risen)};
        draw_streak(canvas, LAYER_LIGHT, vec2(foot.x, foot.y + 13), foot, 6 * (1 - risen),
                    faded(colour_mix(rgb(GOLD), rgb(0xFF5018), risen), saturate(risen * 5)));
    }
}

void marks_draw_on_foe(Canvas *canvas, const StormFoeSnapshot *foe, Vec2 at, float size, float time,
                       bool sharp) {
    if (foe->is_solid)
        draw_casing(canvas, at, 1.3f * size + 3, rgb(foe->tint == WHITE ? STONE : foe->tint));
    if (sharp && foe->is_stunned && !foe->is_solid && !crowd_is_in_front(&foe->crowd))
        stun_draw(canvas, vec2(at.x, at.y + 1.2f * size + 8), 0.6f * size + 6, time);
    if (sharp) return;
    if (foe->is_slowed) draw_frost(canvas, at, size);
    if (foe->is_burning) draw_flames(canvas, at, size, time + (float)(foe->visual_seed % 16) / 7);
    for (int i = 0; foe->is_ally && i < 3; i++)
        draw_band(canvas, LAYER_LIGHT,
                  (Band){at,
                         1.4f * size + 4,
                         2.5f * time + (float)i * TAU / 3,
                         1.6f,
                         {1, 3},
                         {rgba(HULL, 0.2f), rgb(HULL)}});
}

void marks_draw_hull(Canvas *canvas, const ShipSnapshot *ship, Vec2 at, float radius) {
    const float sweep = 2.3f, start = -PI / 2 - sweep / 2,
                share = saturate(ship->health / ship->max_health);
    const int segments = ship->max_health <= 10 ? (int)ceilf(ship->max_health) : 1;
    const float pitch = sweep / (float)segments, gap = segments > 1 ? 0.09f : 0;
    const Colour lit = rgb(share > 0.34f ? HULL : DANGER), unlit = rgba(SLATE, 0.7f);
    for (int i = 0; i < segments; i++) {
        const float from = start + pitch * (float)i + gap / 2,
                    filled = saturate(share * (float)segments - (float)i);
        draw_arc(canvas, LAYER_PAINT, at, radius, from, pitch - gap, 3, unlit);
        if (filled > 0)
            draw_arc(canvas, LAYER_PAINT, at, radius, from, (pitch - gap) * filled, 4.5f, lit);
    }
}

void marks_draw_armour(Canvas *canvas, const StormFoeSnapshot *foe, const StormFoeRow *row,
                       Vec2 at) {
    const float radius = 1.4f * row->size + 3, width = 3 + row->size / 7, arc = radians(row->guard);
    if (foe->is_immune) {
        draw_mask(canvas, LAYER_LIGHT, MASK_RIM, at, radius + 6, 1, rgba(FROST, 0.45f));
        draw_ring(canvas, LAYER_PAINT, at, radius + 6, 1.8f, rgba(FROST, 0.9f));
    }
    if (arc <= 0) return;
    const int plates = max_i(round_i(arc * radius / 34), 1);
    const float first = atan2f(foe->guard.y, foe->guard.x) - arc / 2, pitch = arc / (float)plates;
    for (int i = 0; i < plates; i++)
        draw_arc(canvas, LAYER_PAINT, at, radius, first + pitch * ((float)i + 0.04f), 0.92f * pitch,
                 width, rgb(ARMOUR));
}

void marks_draw_dash(Canvas *canvas, Vec2 at, float radius, float time, float charge) {
    static const uint32_t SPECTRUM[] = {0x38F0FF, 0xC070FF, 0xB8FF50};
    if (charge < 1) {
        draw_arc(canvas, LAYER_PAINT, at, radius, PI / 2, TAU * charge, 1.6f, rgba(STONE, 0.7f));
        return;
    }
    for (int i = 0; i < 3; i++)
        draw_band(canvas, LAYER_PAINT,
                  (Band){at,
                         radius,
                         2 * time + (float)i * TAU / 3,
                         TAU / 3,
                         {2.4f, 2.4f},
                         {rgb(SPECTRUM[i]), rgb(SPECTRUM[(i + 1) % 3])}});
}
