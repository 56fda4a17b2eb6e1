#include "views/tide/attacks.h"

typedef void DrawAura(const Frame *frame, Vec2 centre, float radius, int weapon);

static void each_aura(const Frame *frame, DrawAura *draw) {
    for (int player = 0; player < frame->seen->players; player++) {
        const HeroSnapshot *hero = &frame->seen->heroes[player];
        for (int slot = 0; hero->standing && slot < hero->hand.weapons.count; slot++) {
            const Held held = hero->hand.weapons.held[slot];
            const WeaponRow *weapon = &frame->tables->weapons.rows[held.row];
            if (weapon->shape != SHAPE_AURA) continue;
            draw(frame, frame_hero(frame, player),
                 snapshot_weapon_power(frame->seen, player, held, hero->stats).of[POWER_SIZE],
                 held.row);
        }
    }
}

static void draw_aura_floor(const Frame *frame, Vec2 centre, float radius, int weapon) {
    const uint32_t colour = frame->tables->weapons.rows[weapon].colour;
    draw_mask(frame->canvas, LAYER_LIGHT, MASK_RIM, centre, radius, 1,
              faded(colour_mix(rgb(colour), rgb(0xFF4010), 0.4f), 0.5f));
    draw_mask(frame->canvas, LAYER_LIGHT, MASK_DISC, centre, radius, 1, rgba(colour, 0.07f));
}

static void draw_aura_edge(const Frame *frame, Vec2 centre, float radius, int weapon) {
    enum { TICKS = 36, MOONS = 6 };
    const uint32_t colour = frame->tables->weapons.rows[weapon].colour;
    const Sprite *sprite = frame->art->weapons[weapon].sprite;
    draw_ring(frame->canvas, LAYER_HALO, centre, radius, 2.6f, rgba(colour, 0.9f));
    for (int i = 0; i < TICKS; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / TICKS + frame->time * 0.25f);
        draw_line(frame->canvas, LAYER_HALO, vec2_along(centre, out, radius * 0.93f),
                  vec2_along(centre, out, radius * (i % 3 ? 0.88f : 0.82f)), 2.2f,
                  rgba(colour, 0.45f));
    }
    for (int i = 0; sprite && i < MOONS; i++) {
        const Vec2 at = vec2_along(
            centre, vec2_from_angle((float)i * TAU / MOONS - frame->time * 0.6f), radius);
        draw_glow(frame->canvas, LAYER_HALO, at, radius * 0.3f, rgba(colour, 0.7f));
        draw_icon(frame->canvas, sprite, at, radius * 0.24f);
    }
}

/* Returns a size factor, so that an attack grows as it appears and shrinks as it expires. */
static float life_scale(const AttackSnapshot *attack) {
    return saturate(0.4f + attack->age / 0.12f) *
           saturate((attack->lifetime - attack->age) / 0.15f + 0.2f);
}

void attacks_draw_fields(const Frame *frame) {
    each_aura(frame, draw_aura_floor);
    for (int i = 0; i < frame->seen->attacks.count; i++) {
        const AttackSnapshot *attack = &frame->seen->attacks.rows[i];
        const WeaponRow *weapon = &frame->tables->weapons.rows[attack->weapon];
        if (weapon->shape != SHAPE_ZONE || attack->player == NO_PLAYER) continue;
        const float radius = attack->size * life_scale(attack);
        const Sprite *sprite = frame->art->weapons[attack->weapon].sprite;
        if (sprite) {
            draw_sprite(frame->canvas, LAYER_PAINT, sprite,
                        (SpritePlacement){.at = attack->pose.now,
                                          .width = 2 * radius * weapon->sprite_scale},
                        rgba(0xD8C8C0, 0.8f));
            continue;
        }
        draw_mask(frame->canvas, LAYER_LIGHT, MASK_SOFT, attack->pose.now, radius * 1.3f, 1,
                  rgba(weapon->colour, 0.5f + 0.08f * sine(attack->age * 11)));
        draw_mask(frame->canvas, LAYER_LIGHT, MASK_RIM, attack->pose.now, radius, 1,
                  rgba(weapon->colour, 0.7f));
    }
}

/* A foe's attack always has the DANGER colour, whatever its weapon row says. */
static uint32_t colour_of(const AttackSnapshot *attack, const WeaponRow *weapon) {
    return attack->player == NO_PLAYER ? DANGER : weapon->colour;
}

/* Returns how much larger than life an attack is drawn, so that it shows in a wide view. */
static float magnification(const Frame *frame, const AttackSnapshot *attack) {
    const float far = sqrtf(frame->zoom), remoteness = frame_remoteness(frame);
    return attack->player == NO_PLAYER ? far * (1 + 0.5f * remoteness) : mix_f(1, far, remoteness);
}

/* In a wide view, a hostile bolt flies in a dark disc with a pink ring, of a least size. */
static void draw_hostile_marker(const Frame *frame, Vec2 at, float width) {
    const float opacity = saturate(2 * frame_remoteness(frame)), unit = frame_page_unit(frame),
                radius = max_f(0.5f * width, 9 * unit);
    if (opacity == 0) return;
    draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, at, 1.6f * radius, 1,
              rgba(INK, 0.85f * opacity));
    draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, at, radius, 1, rgba(DANGER, opacity));
}

static void draw_bolt(const Frame *frame, const AttackSnapshot *attack, const WeaponRow *weapon,
                      SpritePlacement placing) {
    const Vec2 flown = vec2_sub(attack->pose.now, attack->pose.was);
    const Vec2 heading = vec2_unit_or(flown, attack->heading);
    const uint32_t colour = colour_of(attack, weapon);
    const bool spins = weapon->spins || weapon->motion == MOTION_BOOMERANG;
    /* A bolt flying left is mirrored instead of rotated upside down, so that a face stays
     * upright. */
    placing.mirrored = !spins && heading.x < 0;
    placing.facing =
        spins ? vec2_from_angle(-attack->age * 14) : vec2_scale(heading, placing.mirrored ? -1 : 1);
    if (weapon->motion == MOTION_LOBBED) {
        /* A lobbed bolt's `size` is its blast radius, so the sprite's width is capped. */
        const float share = saturate(attack->age / max_f(attack->lifetime, 0.01f));
        placing.width = min_f(placing.width, 64);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, placing.at, 14, 0.4f, rgba(INK, 0.5f));
        if (attack->speed > 0) placing.at.y += 360 * share * (1 - share);
    } else if (attack->speed > 0) {
        const float trail = min_f(attack->age * 400, placing.width + 50);
        draw_streak(frame->canvas, LAYER_HALO, vec2_along(placing.at, heading, -trail), placing.at,
                    min_f(attack->size, 24) * 1.5f, rgba(colour, 0.65f));
    }
    draw_glow(frame->canvas, LAYER_HALO, placing.at,
              min_f(attack->size, 20) * 3 *
                  mix_f(1, magnification(frame, attack), frame_remoteness(frame)),
              rgba(colour, 0.5f));
    if (attack->player == NO_PLAYER) draw_hostile_marker(frame, placing.at, placing.width);
    draw_sprite(frame->canvas, LAYER_PAINT, frame->art->weapons[attack->weapon].sprite, placing,
                rgb(WHITE));
    draw_glow(frame->canvas, LAYER_LIGHT, vec2_along(placing.at, heading, placing.width / 5),
              min_f(attack->size, 14) * 1.3f, rgba(CREAM, 0.5f));
}

static void draw_blade(const Frame *frame, const AttackSnapshot *attack, const WeaponRow *weapon,
                       SpritePlacement placing) {
    const Colour colour = rgba(colour_of(attack, weapon), 0.6f * life_scale(attack));
    const float angle = atan2f(attack->heading.y, attack->heading.x),
                sweep = min_f(attack->age * 3, 0.8f);
    draw_band(frame->canvas, LAYER_HALO,
              (Band){vec2_along(placing.at, attack->heading, -attack->range),
                     attack->range,
                     angle,
                     sweep,
                     {attack->size * 0.9f, 2},
                     {colour, faded(colour, 0)}});
    placing.facing = vec2_from_angle(-attack->age * 15);
    draw_sprite(frame->canvas, LAYER_PAINT, frame->art->weapons[attack->weapon].sprite, placing,
                rgb(WHITE));
}

static void draw_beam(const Frame *frame, const AttackSnapshot *attack, const WeaponRow *weapon,
                      Vec2 from) {
    const Vec2 to = vec2_along(from, attack->heading, attack->range);
    const float width = 2 * attack->size * life_scale(attack);
    const uint32_t colour = colour_of(attack, weapon);
    const Layer layer = attack->player == NO_PLAYER ? LAYER_PAINT : LAYER_LIGHT;
    const Vec2 start = vec2_along(from, attack->heading, min_f(20, attack->range));
    if (attack->player == NO_PLAYER)
        draw_line(frame->canvas, LAYER_PAINT, start, to, width * 1.1f + 6 * frame->zoom,
                  rgba(INK, 0.6f));
    draw_streak(frame->canvas, LAYER_HALO, start, to, width * 2.6f, rgba(colour, 0.4f));
    draw_line(frame->canvas, layer, start, to, width * 1.1f,
              rgba(colour, layer == LAYER_PAINT ? 0.9f : 0.4f));
    draw_line(frame->canvas, layer, start, to, width * (0.34f + 0.06f * sine(attack->age * 40)),
              rgb(CREAM));
    draw_glow(frame->canvas, LAYER_LIGHT, to, width * 1.6f, rgb(colour));
}

/* A zone lies beneath the foes and the night, so its edge and its glowing parts are drawn again
 * over them. */
static void draw_zone_edge(const Frame *frame, const AttackSnapshot *attack,
                           const WeaponRow *weapon) {
    const float radius = attack->size * life_scale(attack);
    const Sprite *glow = frame->art->weapons[attack->weapon].glow;
    draw_mask(frame->canvas, LAYER_HALO, MASK_RIM, attack->pose.now, radius, 1,
              rgba(weapon->colour, 0.14f));
    if (glow)
        draw_sprite(
            frame->canvas, LAYER_PAINT, glow,
            (SpritePlacement){.at = attack->pose.now, .width = 2 * radius * weapon->sprite_scale},
            rgb(WHITE));
}

static bool is_hostile_zone(const Frame *frame, const AttackSnapshot *attack) {
    return attack->player == NO_PLAYER &&
           frame->tables->weapons.rows[attack->weapon].shape == SHAPE_ZONE;
}

void attacks_draw_hostile_floors(const Frame *frame) {
    for (int i = 0; i < frame->seen->attacks.count; i++) {
        const AttackSnapshot *attack = &frame->seen->attacks.rows[i];
        if (!is_hostile_zone(frame, attack)) continue;
        const float radius = attack->size * life_scale(attack);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_DISC, attack->pose.now, radius, 1,
                  rgba(0x300818, 0.75f));
        draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, attack->pose.now, radius, 1,
                  rgba(DANGER, 0.9f));
    }
}

void attacks_draw_hostile_edges(const Frame *frame) {
    for (int i = 0; i < frame->seen->attacks.count; i++) {
        const AttackSnapshot *attack = &frame->seen->attacks.rows[i];
        if (!is_hostile_zone(frame, attack)) continue;
        const float radius = attack->size * life_scale(attack);
        draw_mask(frame->canvas, LAYER_PAINT, MASK_RIM, attack->pose.now, radius, 1,
                  rgba(DANGER, 0.45f));
        draw_ring(frame->canvas, LAYER_PAINT, attack->pose.now, radius, 7 * frame->zoom,
                  rgba(INK, 0.7f));
        draw_ring(frame->canvas, LAYER_PAINT, attack->pose.now, radius, 3 * frame->zoom,
                  rgb(DANGER));
        draw_ring(frame->canvas, LAYER_PAINT, attack->pose.now,
                  radius * (1 - fmodf(attack->age, 0.7f) / 0.7f), 3, rgba(DANGER, 0.8f));
    }
}

static void draw_attacks(const Frame *frame, bool hostile) {
    for (int i = 0; i < frame->seen->attacks.count; i++) {
        const AttackSnapshot *attack = &frame->seen->attacks.rows[i];
        if ((attack->player == NO_PLAYER) != hostile) continue;
        const WeaponRow *weapon = &frame->tables->weapons.rows[attack->weapon];
        const SpritePlacement placing = {.at = pose_at(attack->pose, frame->blend),
                                         .width = 2 * attack->size * weapon->sprite_scale *
                                                  life_scale(attack) *
                                                  magnification(frame, attack)};
        switch (weapon->shape) {
        case SHAPE_BOLT: draw_bolt(frame, attack, weapon, placing); break;
        case SHAPE_ORBIT: draw_blade(frame, attack, weapon, placing); break;
        case SHAPE_BEAM: draw_beam(frame, attack, weapon, placing.at); break;
        case SHAPE_ZONE:
            if (!hostile) draw_zone_edge(frame, attack, weapon);
            break;
        case SHAPE_AURA:
        case SHAPE_ARC:
        case SHAPE_CHAIN: break; /* These hit instantly, and are drawn from their events. */
        }
    }
}

void attacks_draw(const Frame *frame) {
    each_aura(frame, draw_aura_edge);
    draw_attacks(frame, false);
}

void attacks_draw_hostile(const Frame *frame) {
    draw_attacks(frame, true);
}
