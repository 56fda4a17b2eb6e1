#include "screens/tide/camp.h"

#include "profile/personal_bests.h"
#include "screens/tide/game_ui.h"
#include "screens/tide/parts/hero_sheet.h"
#include "screens/tide/parts/medals.h"
#include "screens/tide/parts/readouts.h"

/* A stage's picture is its last boss on its ground, with its emblem in the corner. */
static void draw_stage_picture(const Ui *ui, const TideTables *tables, const StageRow *stage,
                               bool open, Box box) {
    const Sprite *ground = sprites_variant(&ui->canvas->sprites, stage->ground, "");
    const Box picture = {box.x + 6, box.y + 6, box.width - 12, box.width - 12};
    const Vec2 centre = box_centre(picture);
    if (ground && open)
        draw_sprite(
            ui->canvas, LAYER_PAINT, ground,
            (SpritePlacement){.at = centre, .width = picture.width, .height = picture.height},
            rgb(WHITE));
    if (stage->boss == NO_ROW) {
        browser_draw_sprite(ui, stage->icon, open, centre, 68);
        return;
    }
    browser_draw_sprite(ui, tables->foes.rows[stage->boss].sprite, open,
                        vec2(centre.x + 6, centre.y - 5), 92);
    browser_draw_sprite(ui, stage->icon, open,
                        vec2(picture.x + 22, picture.y + picture.height - 21), 46);
}

/* A hero's tile is too narrow for a name. It has the highest danger level that the hero has won on
 * the chosen stage. */
static void draw_highest_win(const Camp *camp, int place, Vec2 centre) {
    const Ui *ui = browser_ui(&camp->browser);
    const Progress progress = camp->browser.progress;
    const int danger = progress_highest_win(progress, camp->rows[STAGES][camp->chosen[STAGES]],
                                            camp->rows[HEROES][place]);
    if (danger == NO_ROW)
        draw_ring(ui->canvas, LAYER_PAINT, centre, 9, 1.2f, rgb(SLATE));
    else
        draw_icon(ui->canvas, ui_sprite(ui, progress.tables->dangers.rows[danger].icon), centre,
                  30);
}

static void draw_tile(const Camp *camp, ChoiceRow choice_row, int place) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const Option option = camp_option(camp, choice_row, place);
    const Box box =
        box_grown(list_box(&camp->lists[choice_row], place), choice_row == HEROES ? -1.5f : -4);
    const bool open = option.lock == NO_ROW;
    const bool is_stage = choice_row == STAGES;
    const Vec2 centre = {box_centre(box).x, box.y + (is_stage ? 58 : 45)};
    widget_tile(ui, box, camp->focus == choice_row && place == camp->lists[choice_row].focus,
                place == camp->chosen[choice_row], TIDE_UI.accent);
    if (is_stage)
        draw_stage_picture(ui, tables, option.row, open, box);
    else
        browser_draw_sprite(ui, option.sprite, open, centre, choice_row == HEROES ? box.width : 68);
    if (!open)
        draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"), centre, min_f(32, box.width * 0.45f));
    if (choice_row == HEROES) {
        draw_highest_win(camp, place, vec2(centre.x, box.y + box.height - 22));
        return;
    }
    draw_paragraph(ui->canvas, vec2(centre.x, box.y + box.height - (is_stage ? 25 : 15)),
                   option.name,
                   (TextStyle){.size = is_stage ? 14 : 13,
                               .colour = rgb(open ? WHITE : 0x8E9CB6),
                               .align = ALIGN_CENTRE,
                               .room = box.width - 10},
                   is_stage ? 2 : 1);
}

static void draw_stage_facts(const Camp *camp, const StageRow *stage, Box sheet) {
    App *app = camp->browser.scene.context;
    const PersonalBestKey key =
        personal_best_key(TIDE_UI.game, content_tables(app->content, &TIDE_SCHEMA), stage->id);
    const Fact facts[] = {
        {"Last boss at", format_clock(stage->seconds)},
        {"Best score", format_grouped(personal_best(&app->profile, key, "score"))},
        {"Highest level", format_grouped(personal_best(&app->profile, key, "level"))}};
    for (int i = 0; i < COUNT_OF(facts); i++)
        widget_row(&app->ui,
                   (Box){sheet.x + 16, sheet.y + 350 + 34 * (float)i, sheet.width - 32, 34},
                   facts[i].label, facts[i].value.text, PAPER, i % 2 == 0);
}

/* Lists the level's own rule, and under it those of the earlier levels. */
static void draw_danger_rules(const Camp *camp, int place, Box sheet) {
    const Ui *ui = browser_ui(&camp->browser);
    const DangerRow *dangers = camp->browser.progress.tables->dangers.rows;
    float y = sheet.y + 318;
    for (int nth = place; nth >= 0 && y < sheet.y + sheet.height - 16; nth--) {
        const DangerRow *danger = &dangers[camp->rows[DANGERS][nth]];
        if (!*danger->rule) continue;
        draw_icon(ui->canvas, ui_sprite(ui, danger->icon), vec2(sheet.x + 32, y), 28);
        draw_paragraph(ui->canvas, vec2(sheet.x + 54, y), danger->rule,
                       (TextStyle){.size = 13,
                                   .colour = rgb(nth == place ? GOLD : PAPER),
                                   .face = FACE_MEDIUM,
                                   .room = sheet.width - 68},
                       2);
        y += 35;
    }
}

static void draw_daily(const Camp *camp, Box sheet) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const int hero =
                  table_find(TIDE_SCHEMA.desc, tables, "heroes", setup_get(&camp->daily, "hero")),
              stage =
                  table_find(TIDE_SCHEMA.desc, tables, "stages", setup_get(&camp->daily, "stage"));
    browser_draw_portrait(ui, sheet, "icon-daily", true, "The daily run");
    browser_draw_description(
        ui, sheet, "One run for everyone today, with the same hero, upgrades and luck.", 2);
    if (hero == NO_ROW || stage == NO_ROW) return;
    const char *const pictures[] = {tables->heroes.rows[hero].sprite,
                                    tables->stages.rows[stage].icon},
                      *const names[] = {NAME_OF(&tables->heroes.rows[hero]),
                                        NAME_OF(&tables->stages.rows[stage])};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Vec2 at = {box_centre(sheet).x + (i ? 76.0f : -76.0f), sheet.y + 346};
        draw_icon(ui->canvas, ui_sprite(ui, pictures[i]), at, 96);
        widget_prose(ui, vec2(at.x, at.y + 78), names[i], PAPER, 136, 2);
    }
}

static void draw_sheet(const Camp *camp, bool shows_daily) {
    const Ui *ui = browser_ui(&camp->browser);
    const TideTables *tables = camp->browser.progress.tables;
    const Box sheet = {32, 122, 324, 482};
    const ChoiceRow choice_row = camp->focus == BUTTONS ? HEROES : camp->focus;
    const int place = camp->lists[choice_row].focus;
    const Option option = camp_option(camp, choice_row, place);
    widget_sheet(ui, sheet);
    if (shows_daily) {
        draw_daily(camp, sheet);
        return;
    }
    if (choice_row == HEROES && option.lock == NO_ROW) {
        hero_sheet_draw(ui, tables, option.row, sheet);
        return;
    }
    browser_draw_portrait(ui, sheet, option.sprite, option.lock == NO_ROW, option.name);
    browser_draw_description(
        ui, sheet,
        option.row ? ui_fill_quotes(ui, (Tables){.schema = &TIDE_SCHEMA, .rows = tables},
                                    option.row, option.description, NULL)
                         .text
                   : option.description,
        choice_row == DANGERS ? 3 : 5);
    if (option.lock != NO_ROW) {
        draw_icon(ui->canvas, ui_sprite(ui, "icon-lock"), vec2(box_centre(sheet).x, sheet.y + 358),
                  56);
        widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 422),
                     medal_task(ui, tables, &tables->feats.rows[option.lock]).text, GOLD,
                     sheet.width - 36, 3);
    } else if (choice_row == DANGERS) {
        draw_danger_rules(camp, place, sheet);
    } else if (choice_row == STAGES) {
        draw_stage_facts(camp, &tables->stages.rows[camp->rows[choice_row][place]], sheet);
    }
}

void camp_draw(const Camp *camp, bool shows_daily) {
    const Ui *ui = browser_ui(&camp->browser);
    const Menu *buttons = &camp->browser.buttons;
    browser_draw_backdrop(&camp->browser, "EMBER TIDE", "Choose who keeps the light, and where");
    draw_sheet(camp, shows_daily);
    for (ChoiceRow choice_row = 0; choice_row < CHOICE_ROW_COUNT; choice_row++) {
        const List *list = &camp->lists[choice_row];
        if (list->count > 0)
            widget_caption(ui, vec2(list->box.x + 6, list->box.y - 10),
                           CHOICE_ROWS[choice_row].caption,
                           camp->focus == choice_row ? GOLD : MIST);
        for (int place = list->first; place < list_end(list); place++)
            draw_tile(camp, choice_row, place);
        if (list->count > list->columns)
            widget_prose(ui, box_centre(camp_pager(choice_row)),
                         say(ui, "{count} of {most}  ▶", NUMBER_TEXT(list->focus + 1),
                             NUMBER_TEXT(list->count))
                             .text,
                         MIST, 150, 1);
    }
    menu_draw_buttons(buttons, &camp->browser.scene, ui, TIDE_UI.accent, camp->focus == BUTTONS);
}
