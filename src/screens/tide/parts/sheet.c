#include "screens/tide/parts/sheet.h"

#include "screens/tide/parts/readouts.h"
#include "screens/tide/parts/shown_hand.h"
#include "ui/widgets.h"
#include "views/tide/hud.h"

/* The first ALWAYS_LISTED stats in ORDER are always shown, and the rest only when they are
 * nonzero. */
enum { ALWAYS_LISTED = 10 };
static const Stat ORDER[] = {
    STAT_HEALTH, STAT_REGENERATION, STAT_ARMOUR,   STAT_SPEED,  STAT_MIGHT,    STAT_AREA,
    STAT_HASTE,  STAT_CRITICAL,     STAT_DURATION, STAT_MAGNET, STAT_AMOUNT,   STAT_SHOT_SPEED,
    STAT_LUCK,   STAT_GROWTH,       STAT_GREED,    STAT_CURSE,  STAT_REVIVALS, STAT_RANGE,
};

/* Six stats are not listed. The draft's buttons show the rerolls, skips and banishes, the rows of
 * slots show the weapon and charm slots, and sliding is not shown. */
enum { UNLISTED_STATS = 6 };
static_assert(COUNT_OF(ORDER) + UNLISTED_STATS == STAT_COUNT,
              "Each stat needs a place on the sheet.");

/* The move speed that is shown includes what statuses do to it, which multiplies the stat. */
static Stats shown_stats(const TideTables *tables, const HeroSnapshot *hero, const Hand *hand) {
    Stats stats = hand_stats(tables, hand);
    const float unhindered =
        tables->heroes.rows[hand->hero].speed * stat_factor(&hero->stats, STAT_SPEED);
    if (unhindered > 0 && hero->speed != unhindered)
        stats.of[STAT_SPEED] = stat_factor(&stats, STAT_SPEED) * hero->speed / unhindered - 1;
    return stats;
}

static void draw_stats(const Ui *ui, const TideSnapshot *seen, int player, Box box) {
    const TideTables *tables = seen->tables;
    const HeroSnapshot *hero = &seen->heroes[player];
    const Hand hand = shown_hand(seen, player);
    const Stats stats = shown_stats(tables, hero, &hand);
    Stat listed[STAT_COUNT];
    int count = 0;
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        if (i < ALWAYS_LISTED || stats.of[ORDER[i]] != 0) listed[count++] = ORDER[i];
    const float pitch = box.height / (float)count;
    for (int i = 0; i < count; i++) {
        const Stat stat = listed[i];
        Fact readout = readout_stat(ui, tables, &hand, &stats, stat);
        if (stat == STAT_HEALTH)
            readout.value =
                short_string("%.40s / %.40s", format_grouped(truncate_i64(ceil(hero->health))).text,
                             readout.value.text);
        const float gain = stats.of[stat] - tables->heroes.rows[hand.hero].stats.of[stat];
        widget_row(ui, (Box){box.x, box.y + pitch * (float)i, box.width, pitch}, readout.label,
                   readout.value.text,
                   gain > 0   ? LIME
                   : gain < 0 ? 0xFF9CB0
                              : PAPER,
                   i % 2 == 0);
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
    draw_stats(ui, seen, player, (Box){44, 163, 248, 300});
    widget_caption(ui, vec2(48, 498), "WEAPONS", 0xFF9F4D);
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_WEAPON, vec2(48, 514), 36, 241);
    widget_caption(ui, vec2(48, 590), "CHARMS", MINT);
    hud_draw_slots(ui, seen->tables, &hero->hand, OFFER_CHARM, vec2(48, 606), 36, 241);
}
