#include "views/tide/ability_hud.h"

#include "ui/widgets.h"

static const float CUE_SECONDS = 1.1f;

static const HeroRow *row_of(const TideSnapshot *seen, int player) {
    return &seen->tables->heroes.rows[seen->heroes[player].hand.hero];
}

bool ability_has_dial(const TideSnapshot *seen, int player) {
    return *row_of(seen, player)->ability_name && seen->mechanics.players[player].has_ability;
}

static bool is_ready(const TideSnapshot *seen, int player) {
    return seen->heroes[player].standing && seen->mechanics.players[player].ability_wait == 0;
}

static const Sprite *icon_of(Canvas *canvas, const HeroRow *hero) {
    return sprites_get(&canvas->sprites, hero_ability_icon(hero));
}

/* The part of the cooldown that is still to come lies over the icon as a dark wedge. */
static void draw_charging(Canvas *canvas, DialLayout dial, float charged, float wait) {
    draw_wedge(canvas, LAYER_PAINT, dial.centre, dial.radius, TAU * charged - PI / 2,
               TAU * (1 - charged), rgba(INK, 0.7f));
    if (wait == 0 || wait == INFINITY) return;
    draw_text(canvas, dial.centre, NUMBER_TEXT(truncate_i64(ceilf(wait))),
              (TextStyle){.size = 0.8f * dial.radius,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3,
                          .room = 1.7f * dial.radius});
}

static void draw_labels(const Ui *ui, DialLayout dial, const char *name, const char *key,
                        bool ready) {
    const Vec2 beside = {dial.centre.x + dial.radius + 12, dial.centre.y};
    const PoolPosition start = pool_position(&ui->canvas->pool);
    if (dial.shows_name)
        draw_text(ui->canvas, vec2(beside.x, beside.y - (*key ? 14.0f : 0)), name,
                  (TextStyle){.size = 16,
                              .colour = rgb(ready ? GOLD : MIST),
                              .face = FACE_BLACK,
                              .outline = 2,
                              .room = 190});
    if (*key)
        draw_key_cap(ui,
                     dial.shows_name ? vec2(beside.x, beside.y + 14)
                                     : vec2(dial.centre.x - key_cap_width(ui, key) / 2,
                                            dial.centre.y + dial.radius + 20),
                     key);
    if (!ready) pool_fade_since(&ui->canvas->pool, start, 0.55f);
}

void ability_draw_dial(const Ui *ui, const TideSnapshot *seen, const MechanicsHud *hud, int player,
                       const char *key, DialLayout layout) {
    if (!ability_has_dial(seen, player)) return;
    Canvas *canvas = ui->canvas;
    const HeroRow *hero = row_of(seen, player);
    const bool ready = is_ready(seen, player);
    const float wait = seen->mechanics.players[player].ability_wait,
                charged = seen->heroes[player].standing ? ability_charge(hud, player, wait) : 0,
                fresh = ready ? 1 - ease_out(hud->seconds_ready[player], CUE_SECONDS) : 0,
                radius = layout.radius, rim = 0.11f * radius;
    const Colour colour = rgb(ready ? hud->accent : MIST);
    if (ready)
        draw_glow(canvas, LAYER_PAINT, layout.centre, radius * (1.9f + fresh),
                  rgba(EMBER, 0.6f + 0.4f * fresh));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, layout.centre, radius + rim + 1, 1, rgb(INK));
    draw_mask(canvas, LAYER_PAINT, MASK_DISC, layout.centre, radius - rim, 1,
              rgb(ready ? 0x5A3A24 : 0x232C48));
    draw_icon(canvas, icon_of(canvas, hero), layout.centre, radius * (1.5f + 0.5f * fresh));
    if (!ready) draw_charging(canvas, layout, charged, wait);
    draw_arc(canvas, LAYER_PAINT, layout.centre, radius, -PI / 2, TAU * charged, rim, colour);
    draw_labels(ui, layout, hero->ability_name, key, ready);
}

static void draw_cue(const Frame *frame, int player, float age) {
    const float scale = sqrtf(frame->zoom), risen = ease_out(age, 0.35f),
                opacity = saturate((CUE_SECONDS - age) / 0.3f);
    const Vec2 hero = frame_hero(frame, player), at = {hero.x, hero.y + (50 + 28 * risen) * scale};
    draw_ring(frame->canvas, LAYER_PAINT, hero, (90 - 50 * risen) * scale, 3 * scale,
              rgba(GOLD, 1 - risen));
    draw_glow(frame->canvas, LAYER_PAINT, at, 44 * scale, rgba(GOLD, 0.8f * opacity));
    draw_sprite(frame->canvas, LAYER_PAINT, icon_of(frame->canvas, row_of(frame->seen, player)),
                (SpritePlacement){.at = at, .width = (20 + 22 * risen) * scale, .centred = true},
                rgba(WHITE, opacity));
}

void ability_draw_cues(const Frame *frame, const MechanicsHud *hud) {
    for (int player = 0; player < frame->seen->players; player++)
        if (ability_has_dial(frame->seen, player) && is_ready(frame->seen, player) &&
            hud->seconds_ready[player] < CUE_SECONDS)
            draw_cue(frame, player, hud->seconds_ready[player]);
}
