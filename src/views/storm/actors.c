#include "views/storm/actors.h"

#include "views/storm/foes.h"
#include "views/storm/marks.h"

static const uint32_t GEOM = 0x90FF40, GATE = 0xFFB040, GATE_END = 0xFF6A2B, ZONE = 0x9FE8FF;

static void draw_gates(const StormFrame *frame, bool sharp) {
    const StormSnapshot *seen = frame->seen;
    for (const GateSnapshot *gate = seen->gates.rows; gate < seen->gates.rows + seen->gates.count;
         gate++) {
        const Vec2 centre = pose_at(gate->pose, frame->blend),
                   arm = vec2_scale(gate->arm, ease_out(gate->arrival, 1));
        const Vec2 sag = vec2_scale(vec2_left(arm), 0.13f + 0.03f * sine(frame->time * 9));
        const float opacity = gate->arrival < 1 ? 0.4f : 1;
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 end = vec2_along(centre, arm, (float)side);
            if (!sharp) {
                draw_line(frame->canvas, LAYER_LIGHT, centre, end, 2.2f, rgba(CREAM, opacity));
                draw_line(frame->canvas, LAYER_LIGHT, vec2_add(centre, sag), end, 1.6f,
                          rgba(GATE, opacity));
                draw_line(frame->canvas, LAYER_LIGHT, vec2_sub(centre, sag), end, 1.6f,
                          rgba(GATE, opacity));
            }
            neon_draw(frame->canvas, frame->art->gate_end,
                      (SpritePlacement){.at = end,
                                        .width = seen->rules->gate_end_size * NEON_WIDTH * 1.35f,
                                        .facing = vec2_from_angle(frame->time * 4 * (float)side)},
                      rgba(GATE_END, opacity));
        }
    }
}

/* A zone reddens and flickers as it is about to close. */
static void draw_zones(const StormFrame *frame) {
    enum { DASHES = 12 };
    const StormRules *rules = frame->seen->rules;
    for (const Zone *zone = frame->seen->zones;
         zone < frame->seen->zones + frame->seen->mode->zones; zone++) {
        if (zone->radius == 0) continue;
        const float closing = saturate(1 - (zone->radius - rules->zone_least) / 22);
        const Colour colour =
            faded(colour_mix(rgb(ZONE), rgb(DANGER), closing),
                  0.85f + 0.3f * closing * canvas_blink(frame->canvas, frame->time * 24));
        draw_mask(frame->canvas, LAYER_HALO, MASK_RIM, zone->place, zone->radius, 1,
                  faded(colour_mix(colour, rgb(0x3060FF), 0.5f), zone->entered ? 0.5f : 0.28f));
        draw_ring(frame->canvas, LAYER_LIGHT, zone->place, zone->radius, 2.4f, colour);
        for (int dash = 0; dash < DASHES; dash++)
            draw_band(
                frame->canvas, LAYER_LIGHT,
                (Band){zone->place,
                       zone->radius * 0.88f,
                       (float)dash * TAU / DASHES + frame->time * (zone->entered ? -1.4f : 0.3f),
                       0.26f,
                       {1.6f, 1.6f},
                       {faded(colour, 0.15f), faded(colour, 0.6f)}});
    }
}

/* A shot that orbits, and has art of its own, is drawn as a body of its true size. In a party it
 * has its player's colour. */
static void draw_drone(const StormFrame *frame, const ShotSnapshot *shot, const GunRow *gun) {
    const Colour colour = rgb(frame->seen->players > 1 ? player_colour(shot->player) : gun->colour);
    const Vec2 at = pose_at(shot->pose, frame->blend);
    draw_streak(frame->canvas, LAYER_HALO,
                vec2_along(at, shot->heading, shot->speed < 0 ? 3 * shot->size : -3 * shot->size),
                at, shot->size, faded(colour, 0.4f));
    neon_draw(
        frame->canvas, frame->art->guns[shot->gun].shot,
        (SpritePlacement){.at = at, .width = NEON_WIDTH * shot->size, .facing = shot->heading},
        colour);
}

static void draw_geoms(const StormFrame *frame) {
    const StormSnapshot *seen = frame->seen;
    for (const GeomSnapshot *geom = seen->geoms.rows; geom < seen->geoms.rows + seen->geoms.count;
         geom++) {
        const Vec2 at = pose_at(geom->pose, frame->blend);
        const float opacity =
            geom->seconds_left > 1
                ? 1
                : 0.55f + 0.45f * canvas_blink(frame->canvas, geom->seconds_left * 25);
        draw_glow(frame->canvas, LAYER_HALO, at, 13, rgba(0x60FF30, 0.4f * opacity));
        neon_draw(frame->canvas, frame->art->geom,
                  (SpritePlacement){
                      .at = at, .width = 15, .facing = vec2_from_angle(geom->seconds_left * 2)},
                  rgba(GEOM, opacity));
    }
}

static void draw_friendly_shots(const StormFrame *frame) {
    const StormSnapshot *seen = frame->seen;
    for (const ShotSnapshot *shot = seen->shots.rows; shot < seen->shots.rows + seen->shots.count;
         shot++) {
        if (shot->is_hostile) continue;
        const GunRow *gun = &seen->tables->guns.rows[shot->gun];
        if (gun->motion == SHOT_ORBIT && *gun->art) {
            draw_drone(frame, shot, gun);
            continue;
        }
        const Vec2 at =
            vec2_along(pose_at(shot->pose, frame->blend), shot->heading, -2 * shot->size);
        const uint32_t own = gun->barrels.rows[min_i(shot->barrel, gun->barrels.count - 1)].colour;
        const Colour colour = rgb(own ? own : gun->colour);
        if (gun->trail > 0)
            draw_streak(frame->canvas, LAYER_HALO,
                        vec2_along(at, shot->heading, -min_f(gun->trail, shot->speed * shot->age)),
                        at, 0.9f * shot->size, faded(colour, 0.6f));
        draw_sprite(frame->canvas, LAYER_LIGHT, frame->art->guns[shot->gun].shot.tube,
                    (SpritePlacement){.at = at, .width = 7 * shot->size, .facing = shot->heading},
                    colour);
    }
}

/* A pickup is its emblem in a ring, which runs down as its time does. */
static void draw_pickups(const StormFrame *frame, bool sharp) {
    const float warning_seconds = 2.5f;
    const StormSnapshot *seen = frame->seen;
    Canvas *canvas = frame->canvas;
    for (const GeomSnapshot *pickup = seen->pickups.rows;
         pickup < seen->pickups.rows + seen->pickups.count; pickup++) {
        const StormPickupRow *row = &seen->tables->pickups.rows[pickup->row];
        const Vec2 at = pose_at(pickup->pose, frame->blend);
        const float size = row->size * ease_out(row->seconds - pickup->seconds_left + 0.05f, 0.3f),
                    ring = 1.35f * size;
        const Colour colour =
            rgba(row->colour, pickup->seconds_left > warning_seconds
                                  ? 1
                                  : 0.6f + 0.4f * canvas_blink(canvas, pickup->seconds_left * 18));
        if (!sharp) {
            const float ripple = frame->time - floorf(frame->time);
            draw_glow(canvas, LAYER_HALO, at, 3.4f * size, faded(colour, 0.45f));
            draw_ring(canvas, LAYER_HALO, at, ring * (1 + ripple), 1.6f,
                      faded(colour, 0.7f * (1 - ripple)));
        }
        draw_mask(canvas, LAYER_PAINT, MASK_DISC, at, ring, 1, rgba(0x02020A, 0.8f));
        draw_ring(canvas, LAYER_PAINT, at, ring, 1.2f, faded(colour, 0.3f));
        draw_arc(canvas, LAYER_PAINT, at, ring, PI / 2,
                 TAU * saturate(pickup->seconds_left / row->seconds), 2.6f, colour);
        neon_draw(
            canvas, frame->art->pickups[pickup->row].emblem,
            (SpritePlacement){.at = at, .width = size * (2.1f + 0.1f * sine(frame->time * 5))},
            colour);
    }
}

/* Every hostile shot is the same white-hot orb, whatever its gun's row says. Nothing else has that
 * look, and it is drawn over everything, so a player always knows what to dodge. */
static void draw_hostile_shots(const StormFrame *frame, bool sharp) {
    const StormSnapshot *seen = frame->seen;
    for (const ShotSnapshot *shot = seen->shots.rows; shot < seen->shots.rows + seen->shots.count;
         shot++) {
        if (!shot->is_hostile) continue;
        const Vec2 at = pose_at(shot->pose, frame->blend);
        const float size = max_f(shot->size, 4) + 2;
        if (sharp) {
            draw_icon(frame->canvas, frame->art->hostile_shot, at, 3.2f * size);
            continue;
        }
        draw_glow(frame->canvas, LAYER_HALO, at, 3.4f * size, rgba(DANGER, 0.7f));
        draw_streak(frame->canvas, LAYER_HALO,
                    vec2_along(at, shot->heading, -size - min_f(fabsf(shot->speed) * 0.11f, 50)),
                    at, 1.5f * size, rgba(DANGER, 0.8f));
    }
}

/* Draws the ship's health, its glow and the charge of its dash. */
static void draw_ship_gauges(const StormFrame *frame, int player, Vec2 at, uint32_t colour) {
    const ShipSnapshot *ship = &frame->seen->ships[player];
    const float size = frame->seen->rules->ship_size;
    if (ship->max_health > 1) marks_draw_hull(frame->canvas, ship, at, 5.1f * size);
    draw_glow(frame->canvas, LAYER_LIGHT, at, 3.6f * size, rgba(colour, 0.5f));
    if (ship->dash != NO_ROW)
        marks_draw_dash(frame->canvas, at, 3.3f * size, frame->time,
                        ability_charge(frame->hud, player,
                                       frame->seen->mechanics.players[player].ability_wait));
}

/* The ring round a ship brightens while it is shielded, and a mark on the ring shows its aim. */
static void draw_ship_ring(const StormFrame *frame, const ShipSnapshot *ship, Vec2 at,
                           uint32_t colour) {
    const float size = frame->seen->rules->ship_size;
    const bool party = frame->seen->players > 1;
    const float shield = saturate(ship->shield_left * 4) *
                         (ship->shield_left > 0.8f
                              ? 1
                              : 0.6f + 0.4f * canvas_blink(frame->canvas, ship->shield_left * 40));
    draw_ring(frame->canvas, LAYER_LIGHT, at, 4 * size, (party ? 2.4f : 1.2f) + 1.6f * shield,
              party ? rgb(colour) : rgba(ZONE, 0.3f + 0.7f * shield));
    draw_mask(frame->canvas, LAYER_LIGHT, MASK_RIM, at, 4 * size, 1, rgba(ZONE, 0.4f * shield));
    if (ship->can_fire)
        draw_arc(frame->canvas, LAYER_LIGHT, at, 4 * size, atan2f(ship->aim.y, ship->aim.x) - 0.25f,
                 0.5f, 3, rgb(CREAM));
}

static void draw_ship(const StormFrame *frame, int player, bool sharp) {
    const ShipSnapshot *ship = &frame->seen->ships[player];
    const Vec2 at = pose_at(ship->pose, frame->blend);
    const float size = frame->seen->rules->ship_size;
    const uint32_t colour = frame->seen->players > 1 ? player_colour(player) : WHITE,
                   tint = player_tint(&frame->seen->mechanics.players[player]);
    if (!ship->flying) return;
    if (sharp)
        draw_mask(frame->canvas, LAYER_PAINT, MASK_SHADOW, at, 4.2f * size, 1,
                  rgba(0x000000, 0.8f));
    neon_draw(frame->canvas, storm_ship_art(frame->art, ship),
              (SpritePlacement){.at = at, .width = 5.6f * size, .facing = ship->facing},
              tint == WHITE ? rgb(colour) : colour_mix(rgb(colour), rgb(tint), 0.75f));
    if (sharp)
        draw_ship_gauges(frame, player, at, colour);
    else
        draw_ship_ring(frame, ship, at, colour);
}

static void draw_blast(const StormFrame *frame, const Blast *blast) {
    const float step = frame->seen->rules->bomb_speed / (float)frame->seen->status.clock.hz;
    const float radius = blast->radius - step * (1 - frame->blend);
    if (blast->radius == 0 || radius <= 0) return;
    draw_ring(frame->canvas, LAYER_LIGHT, blast->place, max_f(radius - 26, 0), min_f(50, radius),
              rgba(0x2090FF, 0.22f));
    draw_ring(frame->canvas, LAYER_LIGHT, blast->place, radius, 5, rgb(0xC8F4FF));
}

void actors_draw_blasts(const StormFrame *frame) {
    for (int player = 0; player < frame->seen->players; player++)
        draw_blast(frame, &frame->seen->blasts[player]);
}

void actors_draw_glowing(const StormFrame *frame) {
    draw_zones(frame);
    draw_geoms(frame);
    draw_friendly_shots(frame);
    draw_pickups(frame, false);
    draw_hostile_shots(frame, false);
    draw_gates(frame, false);
    storm_foes_draw(frame, false);
    for (int player = 0; player < frame->seen->players; player++) draw_ship(frame, player, false);
}

void actors_draw_sharp(const StormFrame *frame) {
    draw_pickups(frame, true);
    draw_gates(frame, true);
    storm_foes_draw(frame, true);
}

void actors_draw_foremost(const StormFrame *frame) {
    for (int player = frame->seen->players - 1; player >= 0; player--)
        draw_ship(frame, player, true);
    draw_hostile_shots(frame, true);
}
