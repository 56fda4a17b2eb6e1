/* The shop, which sells permanent upgrades for coins and refunds them in full. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/readouts.h"

/* Refunds the upgrades on the tiles from `first` up to `end`. */
static void refund(Browser *shop, int first, int end) {
    bool refunded = false;
    for (int i = first; i < min_i(end, shop->tiles.count); i++)
        refunded |= progress_refund(shop->progress, shop->rows[i]);
    ui_sound(browser_ui(shop), refunded ? "ui-refund" : "ui-denied");
}

static void refund_this(Scene *scene) {
    Browser *shop = (Browser *)scene;
    refund(shop, shop->tiles.focus, shop->tiles.focus + 1);
}

static void refund_all(Scene *scene) {
    refund((Browser *)scene, 0, ((Browser *)scene)->tiles.count);
}

static const Button BUTTONS[] = {
    {"Refund this", refund_this, .shortcut = ACTION_EXTRA},
    {"Refund all", .press = refund_all},
    BROWSER_BACK_BUTTON,
};

static void enter(Scene *scene) {
    browser_open((Browser *)scene, 6, 166, BUTTONS, COUNT_OF(BUTTONS));
    browser_list((Browser *)scene, "shop", NULL);
}

static void act(Scene *scene, Action action) {
    Browser *shop = (Browser *)scene;
    /* Right-click also refunds, since moving to the Refund button would select other tiles. */
    const int row = browser_act(shop, action == ACTION_TRIGGER ? ACTION_EXTRA : action);
    if (row != NOTHING_CHOSEN)
        ui_sound(browser_ui(shop), progress_buy(shop->progress, row) ? "ui-buy" : "ui-denied");
}

static void draw_price(const Browser *shop, int row, Vec2 centre, float size) {
    const Ui *ui = browser_ui(shop);
    const ShopRow *upgrade = &shop->progress.tables->shop.rows[row];
    const int level = progress_shop_level(shop->progress, row);
    TextStyle style = {.size = size,
                       .colour = rgb(LIME),
                       .face = FACE_BLACK,
                       .align = ALIGN_CENTRE,
                       .room = size * 6};
    if (level == upgrade->max_level) {
        draw_text(ui->canvas, centre, "Complete", style);
        return;
    }
    style.colour =
        rgb(shop_price(upgrade, level) <= progress_coins(shop->progress) ? GOLD : 0x7785A0);
    const float width = draw_text(ui->canvas, vec2(centre.x + size * 0.7f, centre.y),
                                  NUMBER_TEXT(shop_price(upgrade, level)), style);
    draw_icon(ui->canvas, ui_sprite(ui, "coin"), vec2(centre.x - width / 2 - size * 0.2f, centre.y),
              size * 1.4f);
}

static void draw_tile(const Browser *shop, int row, Box box) {
    const Ui *ui = browser_ui(shop);
    const ShopRow *upgrade = &shop->progress.tables->shop.rows[row];
    const float x = box_centre(box).x;
    const Box track = {box.x + 22, box.y + 112, box.width - 44, 8};
    draw_icon(ui->canvas, ui_sprite(ui, upgrade->icon), vec2(x, box.y + 45), 70);
    widget_name(ui, vec2(x, box.y + 95), NAME_OF(upgrade), 14, box.width - 12);
    draw_pill(ui->canvas, track, 3, rgb(0x3A4562));
    widget_bar(ui, track,
               (float)progress_shop_level(shop->progress, row) / (float)upgrade->max_level, GOLD,
               EMBER);
    for (int i = 1; i < upgrade->max_level; i++)
        widget_notch(ui, track, (double)i / upgrade->max_level);
    draw_price(shop, row, vec2(x, box.y + 138), 15);
}

static void draw_sheet(const Browser *shop, int row, Box sheet) {
    const Ui *ui = browser_ui(shop);
    const ShopRow *upgrade = &shop->progress.tables->shop.rows[row];
    const int level = progress_shop_level(shop->progress, row);
    browser_draw_portrait(ui, sheet, upgrade->icon, true, NAME_OF(upgrade));
    browser_draw_description(ui, sheet,
                             TIDE_DESCRIPTION(ui, shop->progress.tables, upgrade,
                                              &(FormulaScope){.level = max_i(level, 1)})
                                 .text,
                             2);
    Box line = {sheet.x + 16, sheet.y + 274, sheet.width - 32, 32};
    widget_row(
        ui, line, "Level",
        say(ui, "{count} of {most}", NUMBER_TEXT(level), NUMBER_TEXT(upgrade->max_level)).text,
        PAPER, true);
    for (Stat stat = 0; stat < STAT_COUNT && line.y < sheet.y + 350; stat++) {
        if (!bonus_has_stat(&upgrade->stats, (int)stat)) continue;
        const ShortString now = readout_bonus_value(ui, &upgrade->stats, stat,
                                                    &(FormulaScope){.level = level}),
                          next = readout_bonus_value(ui, &upgrade->stats, stat,
                                                     &(FormulaScope){.level = level + 1});
        line.y += line.height;
        widget_row(ui, line, readout_bonus_label(ui, &upgrade->stats, stat).text,
                   level < upgrade->max_level && strcmp(now.text, next.text) != 0
                       ? short_string("%.60s  →  %.60s", now.text, next.text).text
                       : now.text,
                   LIME, false);
    }
    draw_price(shop, row, vec2(box_centre(sheet).x, sheet.y + 406), 26);
    WIDGET_PROMPTS(ui, vec2(box_centre(sheet).x, sheet.y + 458), {ACTION_CONFIRM, "Buy"},
                   {ACTION_EXTRA, "Refund"});
}

static void render(Scene *scene) {
    browser_draw((Browser *)scene, "THE CHANDLER",
                 "What you buy helps every hero, and can be sold back at the same price", draw_tile,
                 draw_sheet);
}

const SceneType TIDE_SHOP_SCREEN = {.name = "shop",
                                    .size = sizeof(Browser),
                                    .enter = enter,
                                    .act = act,
                                    .render = render,
                                    .exit = browser_close};
