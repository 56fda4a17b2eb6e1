/* The Feats screen: each feat's goal, the player's progress towards it, and its rewards. Challenges
 * are started from here. */
#include "screens/tide/game_ui.h"

#include "progress/tide/unlocks.h"
#include "screens/navigation.h"
#include "screens/tide/parts/browser.h"
#include "screens/tide/parts/medals.h"
#include "screens/tide/parts/readouts.h"

enum { FEATS, CHALLENGES, SECRETS, CHAPTER_COUNT };

static bool is_challenge(const TideTables *tables, int row) {
    return tables->feats.rows[row].challenge != NO_ROW;
}

static bool is_secret(const TideTables *tables, int row) {
    return feat_is_secret(&tables->feats.rows[row]) && !is_challenge(tables, row);
}

static bool is_plain(const TideTables *tables, int row) {
    return !is_challenge(tables, row) && !is_secret(tables, row);
}

static void list_chapter(Browser *browser) {
    browser_list(browser, "feats",
                 browser->chapter == FEATS        ? is_plain
                 : browser->chapter == CHALLENGES ? is_challenge
                                                  : is_secret);
}

static const Button BUTTONS[] = {
    [FEATS] = {"Feats", .press = browser_open_chosen_chapter},
    [CHALLENGES] = {"Challenges", .press = browser_open_chosen_chapter},
    [SECRETS] = {"Secrets", .press = browser_open_chosen_chapter},
    BROWSER_BACK_BUTTON,
};

static void enter(Scene *scene) {
    browser_open((Browser *)scene, 10, 99.5f, BUTTONS, COUNT_OF(BUTTONS));
    browser_add_chapters((Browser *)scene, CHAPTER_COUNT, list_chapter);
}

static void start_challenge(Browser *browser, int row) {
    const TideTables *tables = browser->progress.tables;
    if (progress_feat_in_the_way(browser->progress, row) != NO_ROW) {
        ui_sound(browser_ui(browser), "ui-denied");
        return;
    }
    Launch launch = {
        .game_ui = &TIDE_UI, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    setup_set(&launch.setup, &browser->arena, "challenge",
              tables->challenges.rows[tables->feats.rows[row].challenge].id);
    start_run(browser->scene.context, &launch);
}

static void act(Scene *scene, Action action) {
    Browser *browser = (Browser *)scene;
    const int row = browser_act(browser, action);
    if (row != NOTHING_CHOSEN && is_challenge(browser->progress.tables, row))
        start_challenge(browser, row);
}

static void draw_tile(const Browser *browser, int row, Box box) {
    const Ui *ui = browser_ui(browser);
    const bool earned = progress_has_feat(browser->progress, row),
               has_bar = !earned && browser->chapter == FEATS;
    medal_draw(ui, &browser->progress.tables->feats.rows[row],
               vec2(box_centre(box).x, box_centre(box).y - (has_bar ? 5.0f : 0)), earned ? 74 : 66,
               earned);
    if (has_bar)
        medal_draw_progress(ui, browser->progress, row,
                            (Box){box.x + 12, box.y + box.height - 13, box.width - 24, 5});
    if (browser->chapter == CHALLENGES &&
        progress_feat_in_the_way(browser->progress, row) != NO_ROW)
        draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"),
                  vec2(box.x + box.width - 18, box.y + box.height - 20), 26);
}

static void draw_count(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const FeatRow *feat = &browser->progress.tables->feats.rows[row];
    const bool earned = progress_has_feat(browser->progress, row);
    if (!earned && feat_is_secret(feat)) return;
    medal_draw_progress(ui, browser->progress, row,
                        (Box){sheet.x + 30, sheet.y + 288, sheet.width - 60, 12});
    widget_prose(
        ui, vec2(box_centre(sheet).x, sheet.y + 316),
        earned ? "Earned"
               : say(ui, "{count} of {most}",
                     medal_amount(feat, (double)progress_get(browser->progress, "count", feat->id))
                         .text,
                     medal_amount(feat, feat->goal).text)
                     .text,
        earned ? LIME : PAPER, sheet.width - 40, 1);
}

static void draw_challenge(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const TideTables *tables = browser->progress.tables;
    const ChallengeRow *challenge = &tables->challenges.rows[tables->feats.rows[row].challenge];
    const int lock = progress_feat_in_the_way(browser->progress, row);
    const Vec2 foot = {box_centre(sheet).x, sheet.y + 456};
    if (challenge->hero != NO_ROW)
        widget_row(ui, (Box){sheet.x + 16, sheet.y + 282, sheet.width - 32, 26}, "Hero",
                   NAME_OF(&tables->heroes.rows[challenge->hero]), PAPER, true);
    if (challenge->stage != NO_ROW)
        widget_row(ui, (Box){sheet.x + 16, sheet.y + 308, sheet.width - 32, 26}, "Stage",
                   NAME_OF(&tables->stages.rows[challenge->stage]), PAPER, false);
    if (lock == NO_ROW)
        WIDGET_PROMPTS(ui, foot, {ACTION_CONFIRM, "Play this challenge"});
    else
        widget_prose(
            ui, foot,
            say(ui, "Locked: {feat}", medal_task(ui, tables, &tables->feats.rows[lock]).text).text,
            GOLD, sheet.width - 36, 2);
}

static void draw_rewards(const Ui *ui, const TideTables *tables, const FeatRow *feat, Box sheet) {
    Prize prizes[MAX_PRIZES];
    const int count = medal_prizes(ui, tables, feat, prizes);
    if (count) widget_caption(ui, vec2(sheet.x + 30, sheet.y + 350), "REWARD", GOLD);
    const float pitch =
        min_f(42, (feat->challenge == NO_ROW ? 120.0f : 72.0f) / (float)max_i(count, 1));
    for (int i = 0; i < count; i++) {
        const float y = sheet.y + 362 + pitch * ((float)i + 0.5f);
        draw_icon(ui->canvas, ui_sprite(ui, prizes[i].icon), vec2(sheet.x + 48, y), pitch - 2);
        draw_text(ui->canvas, vec2(sheet.x + 78, y), prizes[i].name.text,
                  (TextStyle){.size = 16, .colour = rgb(PAPER), .room = sheet.width - 100});
    }
}

static void draw_sheet(const Browser *browser, int row, Box sheet) {
    const Ui *ui = browser_ui(browser);
    const TideTables *tables = browser->progress.tables;
    const FeatRow *feat = &tables->feats.rows[row];
    const bool earned = progress_has_feat(browser->progress, row);
    browser_draw_portrait(ui, sheet, NULL, earned,
                          feat_is_secret(feat) && !earned ? "?" : NAME_OF(feat));
    browser_draw_description(
        ui, sheet,
        (earned ? TIDE_DESCRIPTION(ui, tables, feat, NULL) : medal_task(ui, tables, feat)).text, 3);
    medal_draw(ui, feat, vec2(box_centre(sheet).x, sheet.y + 96), 156, earned);
    (feat->challenge == NO_ROW ? draw_count : draw_challenge)(browser, row, sheet);
    draw_rewards(ui, tables, feat, sheet);
}

static void render(Scene *scene) {
    const Browser *browser = (Browser *)scene;
    int earned = 0;
    for (int i = 0; i < browser->tiles.count; i++)
        earned += progress_has_feat(browser->progress, browser->rows[i]);
    browser_draw(browser,
                 browser->chapter == FEATS        ? "FEATS"
                 : browser->chapter == CHALLENGES ? "CHALLENGES"
                                                  : "SECRETS",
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
