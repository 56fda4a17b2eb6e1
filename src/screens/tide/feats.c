/* The Feats screen: each feat's goal, the player's progress towards it, and its rewards. */
#include "screens/tide/game_ui.h"

#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/medals.h"
#include "screens/tide/parts/readouts.h"

static const Button BUTTONS[] = {BROWSER_BACK_BUTTON};

static void enter(Scene *scene) {
    browser_open((Browser *)scene, 10, 99.5f, BUTTONS, COUNT_OF(BUTTONS));
    browser_list((Browser *)scene, "feats", NULL);
}

static void act(Scene *scene, Action action) {
    browser_act((Browser *)scene, action);
}

static double count_of(Progress progress, int row) {
    const FeatRow *feat = &progress.tables->feats.rows[row];
    return progress_has_feat(progress, row)
               ? feat->goal
               : fmin((double)progress_get(progress, "count", feat->id), feat->goal);
}

static void draw_progress_bar(const Browser *browser, int row, Box track) {
    const Ui *ui = browser_ui(browser);
    draw_pill(ui->canvas, track, 2, rgb(0x080B18));
    widget_bar(ui, track,
               (float)(count_of(browser->progress, row) /
                       fmax(browser->progress.tables->feats.rows[row].goal, 1)),
               0x7FE6FF, 0x1F7FE0);
}

static void draw_tile(const Browser *browser, int row, Box box) {
    const bool earned = progress_has_feat(browser->progress, row);
    medal_draw(browser_ui(browser), &browser->progress.tables->feats.rows[row],
               vec2(box_centre(box).x, box_centre(box).y - (earned ? 0 : 5.0f)), earned ? 74 : 66,
               earned);
    if (!earned)
        draw_progress_bar(browser, row,
                          (Box){box.x + 12, box.y + box.height - 13, box.width - 24, 5});
}

static ShortString amount(const FeatRow *feat, double count) {
    return feat->measure == MEASURE_SECONDS || feat->measure == MEASURE_UNHURT
               ? format_clock(count)
               : format_grouped(truncate_i64(count));
}

static void draw_sheet(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const FeatRow *feat = &browser->progress.tables->feats.rows[row];
    const bool earned = progress_has_feat(browser->progress, row);
    const float x = box_centre(sheet).x;
    browser_draw_portrait(ui, sheet, NULL, earned, NAME_OF(feat),
                          TIDE_DESCRIPTION(ui, browser->progress.tables, feat, NULL).text);
    medal_draw(ui, feat, vec2(x, sheet.y + 96), 156, earned);
    draw_progress_bar(browser, row, (Box){sheet.x + 30, sheet.y + 276, sheet.width - 60, 12});
    widget_prose(ui, vec2(x, sheet.y + 306),
                 earned ? "Earned"
                        : say(ui, "{count} of {most}",
                              amount(feat, count_of(browser->progress, row)).text,
                              amount(feat, feat->goal).text)
                              .text,
                 earned ? LIME : PAPER, sheet.width - 40, 1);
    Prize prizes[MAX_PRIZES];
    const int count = medal_prizes(ui, browser->progress.tables, feat, prizes);
    if (count) widget_caption(ui, vec2(sheet.x + 30, sheet.y + 342), "REWARD", GOLD);
    const float pitch = min_f(42, 126 / (float)max_i(count, 1));
    for (int i = 0; i < count; i++) {
        const float y = sheet.y + 354 + pitch * ((float)i + 0.5f);
        draw_icon(ui->canvas, ui_sprite(ui, prizes[i].icon), vec2(sheet.x + 48, y), pitch - 2);
        draw_text(ui->canvas, vec2(sheet.x + 78, y), prizes[i].name.text,
                  (TextStyle){.size = 16, .colour = rgb(PAPER), .room = sheet.width - 100});
    }
}

static void render(Scene *scene) {
    const Browser *browser = (Browser *)scene;
    int earned = 0;
    for (int row = 0; row < browser->tiles.count; row++)
        earned += progress_has_feat(browser->progress, row);
    browser_draw(browser, "FEATS",
                 say(browser_ui(browser), "{count} of {most} earned", NUMBER_TEXT(earned),
                     NUMBER_TEXT(browser->tiles.count))
                     .text,
                 draw_tile, draw_sheet);
}

const SceneType TIDE_FEATS_SCREEN = {.name = "feats",
                                     .size = sizeof(Browser),
                                     .enter = enter,
                                     .act = act,
                                     .render = render,
                                     .exit = browser_close};
