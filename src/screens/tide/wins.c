/* The Wins screen: a grid of the heroes against the stages, with the highest danger level won in
 * each cell. */
#include "screens/tide/game_ui.h"

#include "progress/tide/unlocks.h"
#include "screens/tide/parts/browser.h"

enum { COLUMNS = 2, LINE_HEIGHT = 54, NAME_WIDTH = 214 };

typedef struct Wins {
    Browser browser; /* Its tiles are the heroes, each of which is one line of the grid. */
    int *stages;     /* In menu order. */
} Wins;

static const Button BUTTONS[] = {BROWSER_BACK_BUTTON};

static void enter(Scene *scene) {
    Wins *wins = (Wins *)scene;
    Browser *browser = &wins->browser;
    browser_open(browser, COLUMNS, LINE_HEIGHT, BUTTONS, COUNT_OF(BUTTONS));
    browser->tiles.box = (Box){28, 182, 1216, 8 * LINE_HEIGHT};
    browser_list(browser, "heroes", NULL);
    wins->stages = ARENA_ARRAY(&browser->arena, int, browser->progress.tables->stages.count);
    table_in_order(TIDE_SCHEMA.desc, browser->progress.tables, "stages", wins->stages);
}

static void act(Scene *scene, Action action) {
    browser_act((Browser *)scene, action);
}

/* Returns the cell of the nth stage within a hero's line. */
static Box cell_of(const TideTables *tables, Box line, int nth) {
    const float pitch = (line.width - NAME_WIDTH - 8) / (float)tables->stages.count;
    return box_around(vec2(line.x + NAME_WIDTH + pitch * ((float)nth + 0.5f), box_centre(line).y),
                      pitch - 4, LINE_HEIGHT - 14);
}

static void draw_stage_emblems(const Wins *wins, Box line) {
    const Progress progress = wins->browser.progress;
    for (int nth = 0; nth < progress.tables->stages.count; nth++) {
        const Box cell = cell_of(progress.tables, line, nth);
        browser_draw_sprite(
            browser_ui(&wins->browser), progress.tables->stages.rows[wins->stages[nth]].icon,
            progress_locking_feat(progress, LOCKABLE_STAGE, wins->stages[nth]) == NO_ROW,
            vec2(box_centre(cell).x, line.y - 30), min_f(cell.width, 48));
    }
}

static void draw_cell(const Ui *ui, const TideTables *tables, int danger, Box cell) {
    draw_pill(ui->canvas, cell, 5, danger == NO_ROW ? rgba(INK, 0.6f) : rgb(0x5A3A24));
    if (danger == NO_ROW) return;
    const DangerRow *row = &tables->dangers.rows[danger];
    draw_icon(ui->canvas, ui_sprite(ui, row->icon), box_centre(cell),
              min_f(cell.width, cell.height));
    draw_text(ui->canvas, vec2(cell.x + cell.width - 3, cell.y + cell.height - 9), row->id,
              (TextStyle){.size = 14,
                          .colour = rgb(GOLD),
                          .face = FACE_BLACK,
                          .align = ALIGN_RIGHT,
                          .outline = 2,
                          .room = cell.width});
}

static void draw_hero_line(const Wins *wins, int tile, Box line) {
    const Browser *browser = &wins->browser;
    const Ui *ui = browser_ui(browser);
    const TideTables *tables = browser->progress.tables;
    const int hero = browser->rows[tile];
    const bool is_open = progress_locking_feat(browser->progress, LOCKABLE_HERO, hero) == NO_ROW;
    widget_tile(ui, line, tile == browser->tiles.focus && !browser->on_buttons, false,
                TIDE_UI.accent);
    browser_draw_sprite(ui, tables->heroes.rows[hero].sprite, is_open,
                        vec2(line.x + 30, box_centre(line).y), 46);
    draw_text(ui->canvas, vec2(line.x + 60, box_centre(line).y),
              NAME_OF(&tables->heroes.rows[hero]),
              (TextStyle){
                  .size = 16, .colour = rgb(is_open ? WHITE : 0x8E9CB6), .room = NAME_WIDTH - 64});
    for (int nth = 0; nth < tables->stages.count; nth++)
        draw_cell(ui, tables, progress_highest_win(browser->progress, wins->stages[nth], hero),
                  cell_of(tables, line, nth));
}

static void render(Scene *scene) {
    const Wins *wins = (Wins *)scene;
    const Browser *browser = &wins->browser;
    const List *tiles = &browser->tiles;
    browser_draw_backdrop(browser, "WINS",
                          "The highest danger at which each hero has won on each stage");
    for (int i = tiles->first; i < list_end(tiles); i++) {
        const Box line = box_grown(list_box(tiles, i), -3);
        if (i < tiles->first + COLUMNS) draw_stage_emblems(wins, line);
        draw_hero_line(wins, i, line);
    }
    list_draw_scrollbar(tiles, browser_ui(browser));
    menu_draw_buttons(&browser->buttons, scene, browser_ui(browser), TIDE_UI.accent,
                      browser->on_buttons);
}

const SceneType TIDE_WINS_SCREEN = {.name = "wins",
                                    .size = sizeof(Wins),
                                    .enter = enter,
                                    .act = act,
                                    .render = render,
                                    .exit = browser_close};
