#include "views/storm/hud.h"

#include "render/panel.h"
#include "views/shared/announcement.h"
#include "views/storm/foes.h"
#include "views/storm/medals.h"

static const float LABEL_Y = 13, VALUE_Y = 42;

static void draw_label(Canvas *canvas, float x, const char *label, Align align) {
    draw_text(canvas, vec2(x, LABEL_Y), label,
              (TextStyle){
                  .size = 11, .colour = rgb(0x8FA4D8), .align = align, .tracking = 2, .room = 110});
}

/* Draws a labelled number, and returns the number's width. */
static float draw_readout(Canvas *canvas, float x, const char *label, const char *text,
                          float height, Align align, uint32_t colour) {
    draw_label(canvas, x, label, align);
    const float width =
        neon_digits(canvas, vec2(x, 57 - height / 2), text, height, align, rgb(colour));
    draw_mask(canvas, LAYER_HALO, MASK_SOFT, vec2(x + width * (1 - (float)align) / 2, VALUE_Y),
              width * 0.75f + 20, 34 / (width * 0.75f + 20), rgba(colour, 0.16f));
    return width;
}

/* Draws the lives or bombs left: up to three as icons, and more as one icon with a count. `most` is
 * how many there can ever be. */
static void draw_stock(Canvas *canvas, float x, const char *label, Neon neon, Vec2 facing,
                       int count, int most, uint32_t colour) {
    enum { SHOWN = 3 };
    const int slots = min_i(max_i(count, most), SHOWN);
    draw_label(canvas, x, label, ALIGN_CENTRE);
    for (int i = 0; i < (count > SHOWN ? 1 : slots); i++) {
        const Vec2 at = {x + (count > SHOWN ? -20 : 16 * (float)(2 * i + 1 - slots)), VALUE_Y};
        if (i < count) draw_glow(canvas, LAYER_HALO, at, 28, rgba(colour, 0.35f));
        neon_draw(canvas, neon, (SpritePlacement){.at = at, .width = 31, .facing = facing},
                  rgba(colour, i < count ? 1 : 0.2f));
    }
    if (count > SHOWN)
        neon_digits(canvas, vec2(x + 2, VALUE_Y), short_string("x%d", count).text, 18, ALIGN_LEFT,
                    rgb(colour));
}

static float plate_middle(const StormSnapshot *seen, int player) {
    return PAGE_WIDTH / 2.0f + 290 * ((float)player - (float)(seen->players - 1) / 2);
}

/* Draws one player's name plate on the arena's lower wall. */
static void draw_player(const Ui *ui, const Playfield *field, const StormArt *art, int player,
                        const char *note) {
    const StormSnapshot *seen = field->seen;
    const PoolPosition start = pool_position(&ui->canvas->pool);
    const ShipSnapshot *ship = &seen->ships[player];
    const Box box = box_around(vec2(plate_middle(seen, player), 703), 272, 28);
    const float y = box_centre(box).y, opacity = ship->flying ? 1 : 0.45f;
    const Colour colour = rgba(player_colour(player), opacity);
    const char *gun = ship->gun == NO_ROW ? "" : NAME_OF(&seen->tables->guns.rows[ship->gun]);
    draw_panel(ui->canvas, box,
               (Panel){.corner = 8,
                       .cut = true,
                       .top = rgb(0x070A1C),
                       .bottom = rgb(0x03040E),
                       .edge = colour,
                       .edge_width = 1.3f,
                       .halo = faded(colour, 0.4f),
                       .halo_width = 8});
    neon_draw(ui->canvas, storm_ship_art(art, ship),
              (SpritePlacement){.at = {box.x + 20, y}, .width = 26, .facing = {0, -1}}, colour);
    const float used = draw_text(
        ui->canvas, vec2(box.x + 38, y), say_in_capitals(ui, player_name(ui, player).text).text,
        (TextStyle){.size = 12, .colour = colour, .face = FACE_BLACK, .tracking = 1, .room = 84});
    draw_text(ui->canvas, vec2(box.x + 46 + used, y), note,
              (TextStyle){.size = 12, .colour = rgb(WHITE), .face = FACE_MEDIUM, .room = 84});
    draw_text(ui->canvas, vec2(box.x + box.width - 12, y), ship->out ? "Out" : gun,
              (TextStyle){.size = 12,
                          .colour = rgb(ship->out ? DANGER : 0x8FA4D8),
                          .align = ALIGN_RIGHT,
                          .room = 62});
    pool_fade_since(&ui->canvas->pool, start, playfield_plate_opacity(field, ui->canvas, box));
}

static void draw_boss_bar(const Ui *ui, const Playfield *field, const StormFoeSnapshot *boss,
                          Box box) {
    const StormFoeRow *row = &field->seen->tables->foes.rows[boss->row];
    const PoolPosition start = pool_position(&ui->canvas->pool);
    const Colour colour = rgba(row->colour, boss->arrival);
    const bool is_struck =
        boss->since_struck < STRUCK_SECONDS && !ui->canvas->display.reduced_flashing;
    draw_panel(ui->canvas, box,
               (Panel){.corner = 8,
                       .cut = true,
                       .top = rgba(0x070A1C, 0.85f),
                       .bottom = rgba(0x03040E, 0.85f),
                       .edge = colour,
                       .edge_width = 1.3f,
                       .halo = faded(colour, 0.4f),
                       .halo_width = 8});
    const float named = draw_text(ui->canvas, vec2(box.x + 14, box_centre(box).y),
                                  say_in_capitals(ui, NAME_OF(row)).text,
                                  (TextStyle){.size = 12,
                                              .colour = rgb(WHITE),
                                              .face = FACE_BLACK,
                                              .tracking = 2,
                                              .room = box.width * 0.4f});
    Box bar = {box.x + named + 24, box.y + 8, box.width - named - 38, box.height - 16};
    draw_fill(ui->canvas, LAYER_PAINT, bar, faded(colour, 0.18f), faded(colour, 0.18f));
    bar.width *= saturate(boss->health_share * boss->arrival);
    draw_fill(ui->canvas, LAYER_PAINT, bar,
              colour_mix(rgb(row->colour), rgb(WHITE), is_struck ? 0.8f : 0.45f), rgb(row->colour));
    pool_fade_since(&ui->canvas->pool, start, playfield_plate_opacity(field, ui->canvas, box));
}

/* The bosses' bars share one line along the arena's upper wall. */
static void draw_boss_bars(const Ui *ui, const Playfield *field) {
    enum { MAX_BARS = 4 };
    const StormSnapshot *seen = field->seen;
    const StormFoeSnapshot *bosses[MAX_BARS];
    int count = 0;
    for (int i = 0; i < seen->large_foes.count; i++) {
        const StormFoeSnapshot *foe = large_foe(seen, i);
        if (!seen->tables->foes.rows[foe->row].boss || foe->is_ally) continue;
        /* The foes' order changes as they move, so the bars are sorted by something constant. */
        int at = count;
        for (; at > 0 && bosses[at - 1]->visual_seed > foe->visual_seed; at--)
            if (at < MAX_BARS) bosses[at] = bosses[at - 1];
        if (at < MAX_BARS) bosses[at] = foe;
        count = min_i(count + 1, MAX_BARS);
    }
    const float pitch =
        min_f(560, (canvas_visible(ui->canvas).width - 200) / (float)max_i(count, 1));
    for (int i = 0; i < count; i++)
        draw_boss_bar(
            ui, field, bosses[i],
            box_around(vec2(PAGE_WIDTH / 2.0f + pitch * ((float)i - (float)(count - 1) / 2),
                            STORM_HUD_HEIGHT + 9),
                       pitch - 14, 24));
}

static void draw_next_medal(const Ui *ui, const StormSnapshot *seen, float right) {
    const Medal next =
        (Medal)min_i((int)medal_for_score(seen->mode, seen->status.score) + 1, MEDAL_GOLD);
    const float width =
        draw_readout(ui->canvas, right, say_in_capitals(ui, storm_medal_name(next)).text,
                     format_grouped(truncate_i64(medal_score(seen->mode, next))).text, 19,
                     ALIGN_RIGHT, storm_medal_colour(next));
    storm_medal_draw(ui, next, vec2(right - width - 26, VALUE_Y + 2), 34, true);
}

static float chip_opacity(const void *field, const Canvas *canvas, Box box) {
    return playfield_plate_opacity(field, canvas, box);
}

/* A lone player's chips lie along the arena's lower wall, and a party's above their name plates. */
static ChipLayout chip_layout(const Playfield *field, int player) {
    const bool is_alone = field->seen->players == 1;
    return (ChipLayout){.start = is_alone ? vec2(52, 700)
                                          : vec2(plate_middle(field->seen, player) - 136, 668),
                        .room = is_alone ? 1176 : 272,
                        .stacks_up = true,
                        .max_lines = is_alone ? 2 : 3,
                        .opacity = chip_opacity,
                        .context = field};
}

static void draw_reticle(const Ui *ui) {
    const Vec2 at = transform_from_pixels(&ui->canvas->transform, ui->pointer_pixel);
    for (int i = 0; i < 4; i++) {
        const Vec2 out = vec2_from_angle((float)i * TAU / 4);
        draw_line(ui->canvas, LAYER_LIGHT, vec2_along(at, out, 6), vec2_along(at, out, 14), 2,
                  rgb(CREAM));
    }
}

void storm_hud_draw(const Ui *ui, const Playfield *field, const StormArt *art,
                    const StormBanner *banner, const MechanicsHud *mechanics, HudNotes notes) {
    Canvas *canvas = ui->canvas;
    const StormSnapshot *seen = field->seen;
    const ModeRow *mode = seen->mode;
    const int64_t score = seen->status.score;
    const ShortString score_text = format_grouped(score);
    const Box window = canvas_visible(canvas);
    const ViewTransform transform = canvas->transform;
    /* At any interface scale, the readouts stay aligned with the arena's top and width. */
    canvas->transform.origin.y = canvas_transform_at(canvas, 1).origin.y;
    const float half = min_f(window.width, PAGE_WIDTH / canvas->display.interface_scale) / 2 - 42,
                middle = PAGE_WIDTH / 2.0f;
    /* A long score is drawn smaller, to keep clear of the middle. */
    const float height = min_f(30, (half - 290) / (float)strlen(score_text.text));
    const float width =
        draw_readout(canvas, middle - half, "SCORE", score_text.text, height, ALIGN_LEFT, WHITE);
    draw_readout(canvas, middle - half + max_f(width + 34, 150), "MULTI",
                 short_string("x%d", seen->multiplier).text, 23, ALIGN_LEFT, 0x90FF40);
    const StormRules *rules = seen->rules;
    const bool has_bombs = mode->bombs > 0 || mode->awards;
    if (mode->lives > 0)
        draw_stock(canvas, has_bombs ? 572 : 640, "LIVES", storm_ship_art(art, &seen->ships[0]),
                   vec2(0, -1), seen->lives, mode->awards ? rules->max_lives : mode->lives, WHITE);
    if (has_bombs)
        draw_stock(canvas, 708, "BOMBS", art->bomb, vec2(0, 0), seen->bombs,
                   mode->awards ? rules->max_bombs : mode->bombs, EMBER);
    if (mode->seconds > 0) {
        const double left = ceil(fmax(mode->seconds - time_to_seconds(seen->status.clock.now), 0));
        draw_readout(canvas, mode->lives > 0 ? middle + half / 2 : 572, "TIME",
                     format_clock(left).text, 26, ALIGN_CENTRE, left <= 10 ? DANGER : 0xFFE02D);
    }
    if (seen->wave_count > 1)
        draw_readout(canvas, middle + half * 0.36f, "WAVE", short_string("%d", seen->wave).text, 23,
                     ALIGN_CENTRE, 0x7FE6FF);
    if (seen->par_left > 0 && rules->par_score > 0)
        draw_readout(canvas, middle + half * (mode->seconds > 0 ? 0.25f : 0.5f), "PAR",
                     short_string("%d", (int)ceilf(seen->par_left)).text, 23, ALIGN_CENTRE,
                     0xFFE02D);
    const bool has_room = notes.best_score != NO_BEST_SCORE;
    if (has_room && mode->goal != GOAL_NONE && (double)score < mode->medals.gold)
        draw_next_medal(ui, seen, middle + half);
    else if (has_room && seen->players == 1)
        draw_readout(canvas, middle + half, "BEST",
                     format_grouped(score > notes.best_score ? score : notes.best_score).text, 21,
                     ALIGN_RIGHT, 0x8FB8FF);
    draw_boss_bars(ui, field);
    storm_banner_draw(banner, canvas);
    announcement_draw(mechanics, ui, &seen->mechanics, seen->status.clock.now,
                      vec2(middle, 150 + 84 * saturate(storm_banner_seconds_left(banner) * 4)));
    canvas->transform = canvas_transform_at(canvas, 1);
    for (int player = 0; seen->players > 1 && player < seen->players; player++)
        draw_player(ui, field, art, player, notes.seats[player]);
    for (int player = 0; player < seen->players; player++)
        mechanics_hud_draw(mechanics, ui, &seen->mechanics, player, notes.ability_keys[player].text,
                           chip_layout(field, player));
    canvas->transform = transform;
    if (notes.shows_pointer && mode->gun != NO_ROW) draw_reticle(ui);
}
