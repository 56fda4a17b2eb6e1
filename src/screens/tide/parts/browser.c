#include "screens/tide/parts/browser.h"

#include "progress/tide/catch_up.h"
#include "screens/navigation.h"
#include "screens/tide/game_ui.h"
#include "views/tide/art.h"

static const Box SHEET = {900, 126, 348, 490};

void browser_open(Browser *browser, int columns, float row_height, const Button *buttons,
                  int button_count) {
    browser->progress = progress_of(browser->scene.context);
    progress_catch_up(browser->progress);
    art_assign_stand_ins(browser_ui(browser), browser->progress.tables);
    browser->backdrop = TIDE_BACKDROP.create(browser->scene.context);
    browser->tiles =
        (List){.box = {28, 122, 856, 498}, .row_height = row_height, .columns = columns};
    const float pitch = min_f(190, 1230 / (float)button_count);
    menu_add_buttons(
        &browser->buttons, buttons, button_count,
        (ButtonLayout){{PAGE_WIDTH / 2.0f, 660}, .step = {pitch, 0}, .size = {pitch - 14, 48}});
}

void browser_go_back(Scene *scene) {
    replace_screens(scene->context, &TIDE_CAMP_SCREEN);
}

static void open_chapter(Browser *browser, int chapter) {
    browser->chapter = chapter % browser->chapter_count;
    browser->list_chapter(browser);
}

void browser_add_chapters(Browser *browser, int count, void (*list_chapter)(Browser *browser)) {
    browser->chapter_count = count;
    browser->list_chapter = list_chapter;
    open_chapter(browser, 0);
}

void browser_open_chosen_chapter(Scene *scene) {
    open_chapter((Browser *)scene, ((Browser *)scene)->buttons.focus);
}

void browser_list(Browser *browser, const char *table,
                  bool (*is_listed)(const TideTables *tables, int row)) {
    const TideTables *tables = browser->progress.tables;
    const int count = table_row_count(TIDE_SCHEMA.desc, tables, table);
    arena_release(&browser->arena);
    browser->rows = ARENA_ARRAY(&browser->arena, int, count);
    table_in_order(TIDE_SCHEMA.desc, tables, table, browser->rows);
    browser->tiles.count = 0;
    for (int i = 0; i < count; i++)
        if (!is_listed || is_listed(tables, browser->rows[i]))
            browser->rows[browser->tiles.count++] = browser->rows[i];
    list_focus(&browser->tiles, 0);
    browser->on_buttons |= browser->tiles.count == 0;
}

/* Moves the focus between the tiles and the buttons. Returns true if that used up the action. */
static bool switch_focus_area(Browser *browser, Action action) {
    const List *tiles = &browser->tiles;
    const Ui *ui = browser_ui(browser);
    if (tiles->count == 0) return false;
    if (action == ACTION_POINT || action == ACTION_CLICK)
        browser->on_buttons = ui->pointer.y > tiles->box.y + tiles->box.height;
    const bool on_last_row = tiles->focus / tiles->columns == (tiles->count - 1) / tiles->columns;
    if (browser->on_buttons ? action != ACTION_UP : action != ACTION_DOWN || !on_last_row)
        return false;
    browser->on_buttons = !browser->on_buttons;
    ui_sound(ui, "ui-move");
    return true;
}

int browser_act(Browser *browser, Action action) {
    const Ui *ui = browser_ui(browser);
    if (browser->chapter_count &&
        (action == ACTION_PANEL || action == ACTION_NEXT || action == ACTION_PREVIOUS)) {
        open_chapter(browser, browser->chapter +
                                  (action == ACTION_PREVIOUS ? browser->chapter_count - 1 : 1));
        return NOTHING_CHOSEN;
    }
    if (menu_press_shortcut(&browser->buttons, &browser->scene, ui, action) ||
        switch_focus_area(browser, action))
        return NOTHING_CHOSEN;
    if (browser->on_buttons) return menu_press(&browser->buttons, &browser->scene, ui, action);
    return list_act(&browser->tiles, ui, action) == NOTHING_CHOSEN
               ? NOTHING_CHOSEN
               : browser->rows[browser->tiles.focus];
}

void browser_close(Scene *scene) {
    TIDE_BACKDROP.destroy(((Browser *)scene)->backdrop);
    arena_release(&((Browser *)scene)->arena);
}

void browser_draw_backdrop(const Browser *browser, const char *title, const char *subtitle) {
    const Ui *ui = browser_ui(browser);
    TIDE_BACKDROP.draw(browser->backdrop, canvas_visible(ui->canvas).x, PAGE_WIDTH / 2.0f);
    widget_dim(ui, 1.08f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 50), title, subtitle, TIDE_UI.accent);
    draw_pill(ui->canvas, (Box){1088, 32, 160, 38}, 19, rgb(0x1B2440));
    draw_icon(ui->canvas, ui_sprite(ui, "coin"), vec2(1110, 51), 32);
    draw_text(ui->canvas, vec2(1232, 51), NUMBER_TEXT(progress_coins(browser->progress)),
              (TextStyle){.size = 20,
                          .colour = rgb(GOLD),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .room = 104});
}

void browser_draw(const Browser *browser, const char *title, const char *subtitle,
                  DrawRow *draw_tile, DrawRow *draw_sheet) {
    const Ui *ui = browser_ui(browser);
    const List *tiles = &browser->tiles;
    browser_draw_backdrop(browser, title, subtitle);
    for (int i = tiles->first; i < list_end(tiles); i++) {
        const Box box = box_grown(list_box(tiles, i), -4);
        widget_tile(ui, box, i == tiles->focus && !browser->on_buttons, i == tiles->focus,
                    TIDE_UI.accent);
        draw_tile(browser, browser->rows[i], box);
    }
    list_draw_scrollbar(tiles, ui);
    widget_sheet(ui, SHEET);
    if (tiles->count > 0) draw_sheet(browser, browser->rows[tiles->focus], SHEET);
    menu_draw_buttons(&browser->buttons, &browser->scene, ui, TIDE_UI.accent, browser->on_buttons);
    if (browser->chapter_count) {
        const Box tab = browser->buttons.boxes[browser->chapter];
        draw_pill(ui->canvas, box_around(vec2(box_centre(tab).x, tab.y + tab.height - 8), 56, 3),
                  1.5f, rgb(GOLD));
    }
}

void browser_draw_sprite(const Ui *ui, const char *sprite, bool known, Vec2 centre, float width) {
    const Sprite *shown =
        known ? ui_sprite(ui, sprite) : sprites_silhouette(&ui->canvas->sprites, sprite);
    draw_sprite(
        ui->canvas, LAYER_PAINT, shown,
        (SpritePlacement){.at = centre, .width = width / max_f(shown->aspect, 1), .centred = true},
        rgb(known ? WHITE : 0x39466C));
}

void browser_draw_description(const Ui *ui, Box sheet, const char *description, int lines) {
    widget_prose(ui, vec2(box_centre(sheet).x, sheet.y + 218 + 10 * (float)lines), description,
                 MIST, sheet.width - 36, lines);
}

void browser_draw_portrait(const Ui *ui, Box sheet, const char *sprite, bool known,
                           const char *name) {
    const Vec2 centre = {box_centre(sheet).x, sheet.y + 96};
    draw_glow(ui->canvas, LAYER_PAINT, centre, 120, rgba(EMBER, known ? 0.5f : 0.08f));
    if (sprite)
        browser_draw_sprite(ui, sprite, known, vec2(centre.x, centre.y + 2 * sine(ui->time * 2)),
                            146);
    widget_name(ui, vec2(centre.x, sheet.y + 196), name, 24, sheet.width - 28);
}
