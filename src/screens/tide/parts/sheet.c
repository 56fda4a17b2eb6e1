#include "screens/tide/parts/sheet.h"

#include "screens/tide/parts/readouts.h"
#include "ui/widgets.h"
#include "views/tide/hud.h"

/* The first ALWAYS_LISTED stats in ORDER are always shown, and the rest only when they are
 * nonzero. */
enum { ALWAYS_LISTED = 10 };
static const Stat ORDER[] = {
    STAT_HEALTH, STAT_REGENERATION, STAT_ARMOUR,   STAT_SPEED,  STAT_MIGHT,    STAT_AREA,
    STAT_HASTE,  STAT_CRITICAL,     STAT_DURATION, STAT_MAGNET, STAT_AMOUNT,   STAT_SHOT_SPEED,
    STAT_LUCK,   STAT_GROWTH,       STAT_GREED,    STAT_CURSE,  STAT_REVIVALS,
};

/* Rerolls, skips and banishes are shown on the draft's buttons instead, and slots as slots. */
enum { STATS_SHOWN_ELSEWHERE = 5 };
static_assert(COUNT_OF(ORDER) + STATS_SHOWN_ELSEWHERE == STAT_COUNT,
              "Each stat needs a place on the sheet.");

static void draw_stats(const Ui *ui, const TideTables *tables, const HeroSnapshot *hero, Box box) {
    Stat listed[STAT_COUNT];
    int count = 0;
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        if (i < ALWAYS_LISTED || hero->stats.of[ORDER[i]] != 0) listed[count++] = ORDER[i];
    const float pitch = box.height / (float)count;
    for (int i = 0; i < count; i++) {
        const Stat stat = listed[i];
        Fact readout = readout_stat(tables, &hero->hand, &hero->stats, stat);
        if (stat == STAT_HEALTH)
            readout.value =
                short_string("%.40s / %.40s", format_grouped(truncate_i64(ceil(hero->health))).text,
                             readout.value.text);
        const bool raised =
            hero->stats.of[stat] > tables->heroes.rows[hero->hand.hero].stats.of[stat];
        widget_row(ui, (Box){box.x, box.y + pitch * (float)i, box.width, pitch}, readout.label,
                   readout.value.text, raised ? LIME : PAPER, i % 2 == 0);
    }
}

void sheet_draw(const Ui *ui, const TideSnapshot *seen, int player) {
    Canvas *canvas = ui->canvas;
    const HeroSnapshot *hero = &seen->heroes[player];
    const HeroRow *row = &seen->tables->heroes.rows[hero->hand.hero];
    widget_sheet(ui, (Box){32, 52, 272, 630});
    draw_glow(canvas, LAYER_PAINT, vec2(88, 108), 66, rgba(EMBER, 0.5f));
    draw_icon(canvas, ui_sprite(ui, row->sprite), vec2(88, 106), 80);
    draw_text(canvas, vec2(142, 94), NAME_OF(row),
              (TextStyle){.size = 20, .colour = rgb(WHITE), .face = FACE_BLACK, .room = 150});
    draw_text(canvas, vec2(142, 120),
              say(ui, "Level {level}  ·  {time}", NUMBER_TEXT(seen->level),
                  format_clock(time_to_seconds(seen->status.clock.now)).text)
                  .text,
              (TextStyle){.size = 14, .colour = rgb(MIST), .face = FACE_MEDIUM, .room = 150});
    draw_stats(ui, seen->tables, hero, (Box){44, 163, 248, 300});
    widget_caption(ui, vec2(48, 498), "WEAPONS", 0xFF9F4D);
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_WEAPON, vec2(48, 514), 36, 241);
    widget_caption(ui, vec2(48, 590), "CHARMS", MINT);
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_CHARM, vec2(48, 606), 36, 241);
}

static ShortString evolution_note(const Ui *ui, const TideTables *tables, const Hand *hand,
                                  Held held) {
    for (const EvolutionRow *recipe = tables->evolutions.rows;
         recipe < tables->evolutions.rows + tables->evolutions.count; recipe++) {
        if (recipe->weapon != held.row) continue;
        const int top = weapon_top_level(&tables->weapons.rows[held.row]);
        if (!slots_level(&hand->charms, recipe->charm))
            return say(ui, "Evolves with {charm}", NAME_OF(&tables->charms.rows[recipe->charm]));
        return held.level < top ? say(ui, "Evolves after level {level}", NUMBER_TEXT(top))
                                : say(ui, "Ready to evolve");
    }
    return held.row != held.origin ? say(ui, "Evolved")
                                   : short_string("%s", tables->weapons.rows[held.row].description);
}

static void draw_item(const Ui *ui, Box line, const char *icon, const char *name, int level,
                      int top_level, const char *note, uint32_t colour) {
    const float y = box_centre(line).y, rise = min_f(10, line.height / 4.4f);
    draw_icon(ui->canvas, ui_sprite(ui, icon), vec2(line.x + 22, y), min_f(42, line.height - 2));
    draw_text(ui->canvas, vec2(line.x + 50, y - rise), name,
              (TextStyle){.size = 1.5f * rise, .colour = rgb(PAPER), .room = line.width - 96});
    draw_text(ui->canvas, vec2(line.x + 50, y + rise), note,
              (TextStyle){.size = 1.25f * rise,
                          .colour = rgb(colour),
                          .face = FACE_MEDIUM,
                          .room = line.width - 52});
    if (top_level > 1)
        draw_text(ui->canvas, vec2(line.x + line.width, y - rise),
                  short_string("%d/%d", level, top_level).text,
                  (TextStyle){.size = 1.4f * rise,
                              .colour = rgb(level == top_level ? GOLD : MIST),
                              .align = ALIGN_RIGHT});
}

void sheet_draw_build(const Ui *ui, const TideSnapshot *seen, int player) {
    const TideTables *tables = seen->tables;
    const Hand *hand = &seen->heroes[player].hand;
    widget_sheet(ui, (Box){976, 52, 272, 630});
    widget_caption(ui, vec2(992, 76), "THE BUILD", GOLD);
    Box line = {988, 92, 246,
                min_f(52, 580 / (float)max_i(hand->weapons.count + hand->charms.count, 1))};
    for (const Held *held = hand->weapons.held; held < hand->weapons.held + hand->weapons.count;
         held++, line.y += line.height) {
        const WeaponRow *weapon = &tables->weapons.rows[held->row];
        draw_item(ui, line, weapon->icon, NAME_OF(weapon), held->level, weapon_top_level(weapon),
                  evolution_note(ui, tables, hand, *held).text, 0xFFB870);
    }
    for (const Held *held = hand->charms.held; held < hand->charms.held + hand->charms.count;
         held++, line.y += line.height) {
        const CharmRow *charm = &tables->charms.rows[held->row];
        Stat first = 0;
        while (first < STAT_COUNT - 1 && charm->stats.of[first] == 0) first++;
        const Fact bonus = readout_bonus(first, charm->stats.of[first] * (float)held->level);
        draw_item(ui, line, charm->icon, NAME_OF(charm), held->level, charm->max_level,
                  charm->stats.of[first] == 0
                      ? charm->description
                      : say(ui, "{stat} {amount}", bonus.label, bonus.value.text).text,
                  MINT);
    }
}
