#include "views/tide/hud.h"

#include "ui/widgets.h"
#include "views/tide/ability_hud.h"

static const uint32_t SHADE = 0x070A16;

void hud_draw_level(const Ui *ui, int level, float share) {
    Canvas *canvas = ui->canvas;
    const Box window = canvas_visible(canvas),
              track = {window.x + 76, window.y + 5, window.width - 84, 12};
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, window.y, window.width, 22}, rgb(INK), rgb(INK));
    draw_pill(canvas, track, 4, rgb(0x1A2440));
    widget_bar(ui, track, share, 0x7FE6FF, 0x1F7FE0);
    if (share > 0)
        draw_glow(canvas, LAYER_LIGHT, vec2(track.x + track.width * share, window.y + 11), 22,
                  rgba(0x7FE6FF, 0.8f));
    for (int i = 1; i < 10; i++)
        draw_fill(canvas, LAYER_PAINT, (Box){track.x + track.width * (float)i / 10, track.y, 2, 12},
                  rgba(INK, 0.5f), rgba(INK, 0.5f));
    draw_text(canvas, vec2(window.x + 38, window.y + 11),
              say(ui, "LV {level}", NUMBER_TEXT(level)).text,
              (TextStyle){.size = 16,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .room = 68});
}

static void draw_slot(const Ui *ui, Box box, const char *icon, Held held, int top_level,
                      uint32_t edge) {
    const bool evolved = held.row != held.origin;
    draw_panel(ui->canvas, box,
               (Panel){.corner = 6,
                       .top = rgb(evolved ? 0x5A3A24 : 0x232C48),
                       .bottom = rgb(0x10152A),
                       .edge = rgb(evolved ? GOLD : edge),
                       .edge_width = evolved ? 2 : 1});
    draw_icon(ui->canvas, ui_sprite(ui, icon), vec2(box.x + box.width / 2, box.y + box.width / 2),
              box.width - 5);
    const int pips = min_i(top_level, 8), lit = held.level * pips / top_level;
    const float pitch = (box.width - 8) / (float)pips;
    for (int i = 0; i < pips; i++) {
        const Colour colour = rgb(i < lit ? GOLD : 0x3A4562);
        draw_fill(ui->canvas, LAYER_PAINT,
                  (Box){box.x + 4.75f + (float)i * pitch, box.y + box.width, pitch - 1.5f, 4},
                  colour, colour);
    }
}

void hud_draw_slots(const Ui *ui, const TideTables *tables, const Hand *hand, OfferKind kind,
                    Vec2 corner, float side, float room) {
    const bool weapons = kind == OFFER_WEAPON;
    const Slots *slots = weapons ? &hand->weapons : &hand->charms;
    const Stats stats = hand_stats(tables, hand);
    const int count = max_i(slots->count, hand_slot_count(tables, &stats, weapons));
    side = min_f(side, (room + 5) / (float)max_i(count, 1) - 5);
    for (int i = 0; i < count; i++) {
        const Box box = {corner.x + (float)i * (side + 5), corner.y, side, side + 9};
        const Held held = slots->held[i];
        if (i >= slots->count)
            draw_panel(ui->canvas, box,
                       (Panel){.corner = 6,
                               .top = rgba(INK, 0.7f),
                               .bottom = rgba(INK, 0.7f),
                               .edge = rgb(0x27324A),
                               .edge_width = 1});
        else if (weapons)
            draw_slot(ui, box, tables->weapons.rows[held.row].icon, held,
                      weapon_top_level(&tables->weapons.rows[held.row]), 0xB0763A);
        else
            draw_slot(ui, box, tables->charms.rows[held.row].icon, held,
                      tables->charms.rows[held.row].max_level, 0x4E6488);
    }
}

/* Relics and pairings take no slot, so they are a row of small medallions. Returns the height that
 * it took. */
static float draw_medallions(const Ui *ui, const TideTables *tables, const Hand *hand, Vec2 corner,
                             float room) {
    enum { SIDE = 32 };
    const int relics = hand->relics.count, count = relics + hand->pairings.count;
    const float pitch = min_f(SIDE + 3, (room - SIDE) / (float)max_i(count - 1, 1));
    for (int i = 0; i < count; i++) {
        const Vec2 at = {corner.x + SIDE / 2.0f + pitch * (float)i, corner.y + SIDE / 2.0f};
        const Held held = i < relics ? hand->relics.held[i] : hand->pairings.held[i - relics];
        const CharmRow *rows = i < relics ? tables->relics.rows : tables->pairings.rows;
        draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC, at, SIDE / 2.0f, 1, rgb(0x241C44));
        draw_ring(ui->canvas, LAYER_PAINT, at, SIDE / 2.0f - 1, 1.5f,
                  rgb(i < relics ? 0xA88CF0 : GOLD));
        draw_icon(ui->canvas, ui_sprite(ui, rows[held.row].icon), at, SIDE - 7);
        if (held.level > 1)
            draw_text(ui->canvas, vec2(at.x + 11, at.y + 11), NUMBER_TEXT(held.level),
                      (TextStyle){.size = 12,
                                  .colour = rgb(GOLD),
                                  .face = FACE_BLACK,
                                  .align = ALIGN_CENTRE,
                                  .outline = 2});
    }
    return count ? SIDE + CHIP_GAP : 0;
}

static void draw_counter(const Ui *ui, Vec2 right, const char *icon, int64_t value,
                         uint32_t colour) {
    const TextStyle style = {
        .size = 18, .colour = rgb(colour), .face = FACE_BLACK, .align = ALIGN_RIGHT};
    const ShortString text = format_grouped(value);
    const float width = max_f(112, text_width(ui->canvas, text.text, style) + 50);
    draw_pill(ui->canvas, (Box){right.x - width, right.y - 15, width, 30}, 15, rgba(INK, 0.8f));
    draw_icon(ui->canvas, ui_sprite(ui, icon), vec2(right.x - width + 18, right.y), 26);
    draw_text(ui->canvas, vec2(right.x - 12, right.y), text.text, style);
}

static void draw_boss_bar(const Ui *ui, const TideTables *tables, const BossSnapshot *boss,
                          float bottom) {
    const TideFoeRow *kind = &tables->foes.rows[boss->kind];
    const Box frame = box_around(vec2(PAGE_WIDTH / 2.0f, bottom - 26), 540, 20);
    const ShortString name = say(ui,
                                 boss->is_shielded ? "{boss} · SHIELDED"
                                 : boss->enraged   ? "{boss} · ENRAGED"
                                                   : "{boss}",
                                 say_in_capitals(ui, NAME_OF(kind)).text);
    draw_text(ui->canvas, vec2(PAGE_WIDTH / 2.0f, bottom - 50), name.text,
              (TextStyle){.size = 15,
                          .colour = rgb(0xFFE3F0),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3,
                          .tracking = 3,
                          .room = 540});
    draw_panel(ui->canvas, frame,
               (Panel){.corner = 7,
                       .cut = true,
                       .top = rgb(INK),
                       .bottom = rgb(INK),
                       .edge = rgb(0x8A3A62),
                       .edge_width = 1.4f});
    const Box track = box_grown(frame, -5);
    widget_bar(ui, track, boss->health_share, boss->is_shielded ? 0xFFE9A8 : 0xFF6FA5,
               boss->is_shielded ? GOLD : 0xD11F63);
    for (int i = 0; i < kind->phases.count; i++)
        widget_notch(ui, track, kind->phases.rows[i].below);
}

/* In multiplayer, each player has a panel in one corner of the window. */
static Box draw_player(const Ui *ui, const TideSnapshot *seen, int player, const char *note) {
    const HeroSnapshot *hero = &seen->heroes[player];
    const Box window = canvas_visible(ui->canvas),
              box = {player % 2 ? window.x + window.width - 282 : window.x + 10,
                     player / 2 ? window.y + window.height - 116 : window.y + 30, 272, 106},
              track = {box.x + 9, box.y + 88, 70, 9};
    const uint32_t colour = player_colour(player);
    draw_panel(ui->canvas, box,
               (Panel){.corner = 10,
                       .cut = true,
                       .top = rgba(INK, 0.72f),
                       .bottom = rgba(INK, 0.72f),
                       .edge = rgba(colour, 0.9f),
                       .edge_width = 1.5f});
    draw_glow(ui->canvas, LAYER_PAINT, vec2(box.x + 44, box.y + 48), 46, rgba(colour, 0.35f));
    draw_icon(ui->canvas,
              hero->standing ? sprites_find(&ui->canvas->sprites,
                                            seen->tables->heroes.rows[hero->hand.hero].sprite, "",
                                            SPRITE_PLAIN, (StandIn){STAND_IN_HERO, 0})
                             : ui_sprite(ui, "icon-skull"),
              vec2(box.x + 44, box.y + 46), hero->standing ? 72 : 52);
    draw_pill(ui->canvas, track, 3, rgb(0x27324A));
    if (hero->standing)
        widget_bar(ui, track, (float)(hero->health / hero->max_health), 0xFF6A50, 0xDD3F2E);
    else
        widget_bar(ui, track, hero->rescued, CREAM, GOLD);
    widget_caption(ui, vec2(box.x + 88, box.y + 15),
                   say_in_capitals(ui, player_name(ui, player).text).text, colour);
    draw_text(ui->canvas, vec2(box.x + box.width - 12, box.y + 15), note,
              (TextStyle){.size = 12, .colour = rgb(WHITE), .align = ALIGN_RIGHT, .room = 92});
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_WEAPON, vec2(box.x + 87, box.y + 27), 26,
                   177);
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_CHARM, vec2(box.x + 87, box.y + 65), 26,
                   177);
    return box;
}

/* Draws a player's relics and chips beside `box`, on the side that faces the window's middle. */
static void draw_extras(const Ui *ui, const TideSnapshot *seen, const MechanicsHud *mechanics,
                        int player, const char *key, Box box) {
    const bool is_right = player % 2, is_low = player / 2;
    const float way = is_low ? -1 : 1;
    float y = is_low ? box.y - CHIP_GAP - CHIP_HEIGHT : box.y + box.height + CHIP_GAP;
    y += way *
         draw_medallions(ui, seen->tables, &seen->heroes[player].hand, vec2(box.x, y), box.width);
    mechanics_hud_draw(mechanics, ui, &seen->mechanics, player, key,
                       (ChipLayout){{is_right ? box.x + box.width : box.x, y + CHIP_HEIGHT / 2.0f},
                                    box.width,
                                    is_right,
                                    is_low,
                                    .max_lines = seen->players > 2 ? 4 : 10,
                                    .omits_ability = ability_has_dial(seen, player)});
}

/* A lone player's dial is in the bottom left corner. In a party it is beside the player's panel. */
static DialLayout dial_layout(Box window, int players, int player) {
    const float bottom = window.y + window.height;
    if (players == 1) return (DialLayout){{window.x + 54, bottom - 54}, 34, .shows_name = true};
    return (DialLayout){{player % 2 ? window.x + window.width - 328 : window.x + 328,
                         player / 2 ? bottom - 80 : window.y + 66},
                        .radius = 26};
}

static void draw_counters(const Ui *ui, const TideSnapshot *seen, Vec2 right, Vec2 step) {
    draw_counter(ui, right, "icon-skull", seen->status.kills, PAPER);
    draw_counter(ui, vec2_add(right, step), "coin", seen->coins, GOLD);
    if (seen->lap > 0)
        draw_counter(ui, vec2(right.x + step.x, right.y + step.y + 36), "icon-endless", seen->lap,
                     0x7FE6FF);
}

void hud_draw(const Ui *ui, const TideSnapshot *seen, const MechanicsHud *mechanics,
              HudNotes notes) {
    Canvas *canvas = ui->canvas;
    const Box window = canvas_visible(canvas);
    const float top = window.y, right = window.x + window.width, bottom = window.y + window.height;
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, top, window.width, 130}, rgba(SHADE, 0.8f),
              rgba(SHADE, 0));
    draw_fill(canvas, LAYER_PAINT, (Box){window.x, bottom - 90, window.width, 90}, rgba(SHADE, 0),
              rgba(SHADE, seen->boss_count ? 0.85f : 0.45f));
    hud_draw_level(ui, seen->level, seen->level_share);
    if (seen->players == 1) {
        const Hand *hand = &seen->heroes[0].hand;
        hud_draw_slots(ui, seen->tables, hand, OFFER_WEAPON, vec2(window.x + 12, top + 31), 44,
                       500);
        hud_draw_slots(ui, seen->tables, hand, OFFER_CHARM, vec2(window.x + 12, top + 90), 34, 500);
        draw_extras(ui, seen, mechanics, 0, notes.ability_keys[0].text,
                    (Box){window.x + 12, top + 31, 290, 103});
        draw_counters(ui, seen, vec2(right - 12, top + 47), vec2(0, 36));
    } else {
        for (int player = 0; player < seen->players; player++)
            draw_extras(ui, seen, mechanics, player, notes.ability_keys[player].text,
                        draw_player(ui, seen, player, notes.seats[player]));
        draw_counters(ui, seen, vec2(PAGE_WIDTH / 2.0f - 76, top + 52), vec2(264, 0));
    }
    for (int player = 0; player < seen->players; player++)
        ability_draw_dial(ui, seen, mechanics, player, notes.ability_keys[player].text,
                          dial_layout(window, seen->players, player));
    draw_text(canvas, vec2(PAGE_WIDTH / 2.0f, top + 52),
              format_clock(time_to_seconds(seen->status.clock.now)).text,
              (TextStyle){.size = 36,
                          .colour = rgb(WHITE),
                          .face = FACE_BLACK,
                          .align = ALIGN_CENTRE,
                          .outline = 3});
    for (int i = 0; i < seen->boss_count; i++)
        draw_boss_bar(ui, seen->tables, &seen->bosses[i], bottom - 48 * (float)i);
}
