#include "screens/tide/camp.h"

#include "platform/wall_clock.h"
#include "screens/screens.h"
#include "screens/tide/front.h"

const ShelfPlan SHELVES[SHELF_COUNT] = {
    {"HERO", "heroes", "hero", LOCKABLE_HERO, {372, 140, 880, 118}, 8},
    {"STAGE", "stages", "stage", LOCKABLE_STAGE, {372, 290, 880, 168}, 4},
    {"DANGER", "dangers", "danger", LOCKABLE_DANGER, {372, 490, 636, 118}, 6},
    {"LENGTH", NULL, "endless", LOCKABLE_ENDLESS, {1032, 490, 220, 118}, 2},
};

Option camp_option(const Camp *camp, Shelf shelf, int place) {
    const Progress progress = camp->browser.progress;
    const TideTables *tables = progress.tables;
    if (shelf == LENGTHS)
        return place ? (Option){"1", "Endless",
                                "The night never ends. The last boss comes again and again, and "
                                "each time all is harder.",
                                "icon-endless", progress_lock(progress, LOCKABLE_ENDLESS, 0)}
                     : (Option){"0", "Until dawn", "Slay the last boss to win.", "icon-glass",
                                NO_ROW};
    const int row = camp->rows[shelf][place],
              lock = progress_lock(progress, SHELVES[shelf].lockable, row);
#define OPTION(table, picture)                                                                     \
    (Option) {                                                                                     \
        tables->table.rows[row].id, NAME_OF(&tables->table.rows[row]),                             \
            tables->table.rows[row].description, tables->table.rows[row].picture, lock             \
    }
    return shelf == HEROES   ? OPTION(heroes, sprite)
           : shelf == STAGES ? OPTION(stages, icon)
                             : OPTION(dangers, icon);
#undef OPTION
}

static Words last_heading(Shelf shelf) {
    return words("last_%s", SHELVES[shelf].option);
}

/* What was chosen last time; or else the usual row; or else the first that is open. */
static int first_choice(const Camp *camp, Shelf shelf) {
    const TideRules *rules = &camp->browser.progress.tables->rules;
    const char *usual = shelf == HEROES   ? rules->first_hero
                        : shelf == STAGES ? rules->first_stage
                                          : "";
    int best = 0, most = 0;
    for (int place = 0; place < camp->shelves[shelf].count; place++) {
        const Option option = camp_option(camp, shelf, place);
        const int claim =
            option.lock != NO_ROW ? 0
            : progress_get(camp->browser.progress, last_heading(shelf).text, option.id)
                ? 3
                : 1 + text_equal_any_case(option.id, usual);
        if (claim <= most) continue;
        most = claim;
        best = place;
    }
    return best;
}

static void enter(Scene *scene) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    browser_open(&camp->browser, 1, 1, BACK);
    const TideTables *tables = camp->browser.progress.tables;
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const char *table = SHELVES[shelf].table;
        const int count = table ? table_row_count(TIDE_SCHEMA.shape, tables, table) : 2;
        camp->rows[shelf] = ARENA_ARRAY(&camp->browser.arena, int, count);
        if (table) table_in_order(TIDE_SCHEMA.shape, tables, table, camp->rows[shelf]);
        camp->shelves[shelf] = (List){SHELVES[shelf].box, SHELVES[shelf].box.height,
                                      SHELVES[shelf].columns, .count = count};
        list_focus(&camp->shelves[shelf], camp->chosen[shelf] = first_choice(camp, shelf));
    }
    camp->focus = BUTTONS;
    camp->daily = (Setup){.players = 1};
    setup_set(&camp->daily, &camp->browser.arena, "daily", words("%d", wall_date()).text);
    TIDE_FRONT.game->settle(content_tables(app->content, &TIDE_SCHEMA), &camp->daily,
                            &camp->browser.arena, &app->trouble);
    audio_play_music(app->ui.audio, "title");
}

static void choose(Camp *camp, Shelf shelf) {
    const int place = camp->shelves[shelf].focus;
    if (camp_option(camp, shelf, place).lock != NO_ROW) return;
    for (int i = 0; i < camp->shelves[shelf].count; i++)
        progress_set(camp->browser.progress, last_heading(shelf).text,
                     camp_option(camp, shelf, i).id, i == place);
    camp->chosen[shelf] = place;
}

static void set_out(Camp *camp, App *app, int button) {
    Launch launch = {
        .front = &TIDE_FRONT, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        if (camp->shelves[shelf].count > 0 && (shelf != LENGTHS || camp->chosen[shelf]))
            setup_set(&launch.setup, &camp->browser.arena, SHELVES[shelf].option,
                      camp_option(camp, shelf, camp->chosen[shelf]).id);
    if (button == DAILY) launch.setup = camp->daily;
    progress_save(camp->browser.progress);
    if (button == TOGETHER)
        open_lobby(app, &launch);
    else
        open_run(app, &launch, &app->trouble);
}

/* A shelf that is left shows its choice again. */
static void move_focus(Camp *camp, Shelf to) {
    if (to != camp->focus && camp->focus != BUTTONS)
        list_focus(&camp->shelves[camp->focus], camp->chosen[camp->focus]);
    camp->focus = to;
}

Box camp_pager(Shelf shelf) {
    const Box box = SHELVES[shelf].box;
    return (Box){box.x + box.width - 150, box.y - 24, 150, 24};
}

static void follow_pointer(Camp *camp, const Ui *ui, Action action) {
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        List *list = &camp->shelves[shelf];
        const bool on_pager =
            list->count > list->columns && box_holds(camp_pager(shelf), ui->pointer);
        if (list->count > 0 && (on_pager || box_holds(list->box, ui->pointer)))
            move_focus(camp, shelf);
        if (on_pager && action == ACTION_CLICK) list_act(list, ui, ACTION_DOWN);
    }
    if (ui->pointer.y > camp->browser.buttons.boxes[0].y) move_focus(camp, BUTTONS);
}

static void press(Camp *camp, App *app, int button) {
    static const SceneType *const SCREENS[] = {[SHOP] = &TIDE_SHOP_SCREEN,
                                               [FEATS] = &TIDE_FEATS_SCREEN,
                                               [CODEX] = &TIDE_CODEX_SCREEN,
                                               [BACK] = &TITLE_SCREEN};
    if (button == SET_OUT || button == TOGETHER || button == DAILY)
        set_out(camp, app, button);
    else if (button != NOTHING_CHOSEN)
        open_alone(app, SCREENS[button]);
}

static void act(Scene *scene, Action action) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    const Ui *ui = &app->ui;
    if (action == ACTION_POINT || action == ACTION_CLICK) follow_pointer(camp, ui, action);
    if (action == ACTION_BACK) {
        ui_back(ui);
        press(camp, app, BACK);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        do move_focus(camp, (camp->focus + (action == ACTION_UP ? BUTTONS : 1)) % (BUTTONS + 1));
        while (camp->focus != BUTTONS && camp->shelves[camp->focus].count == 0);
        ui_sound(ui, "ui-move");
    } else if (camp->focus == BUTTONS) {
        press(camp, app, menu_act(&camp->browser.buttons, ui, action));
    } else if (list_act(&camp->shelves[camp->focus], ui, action) != NOTHING_CHOSEN ||
               action == ACTION_LEFT || action == ACTION_RIGHT) {
        choose(camp, camp->focus);
        if (action != ACTION_CONFIRM ||
            camp->chosen[camp->focus] != camp->shelves[camp->focus].focus)
            return;
        move_focus(camp, BUTTONS);
        camp->browser.buttons.focus = SET_OUT;
    }
}

const SceneType TIDE_CAMP_SCREEN = {.name = "camp",
                                    .size = sizeof(Camp),
                                    .enter = enter,
                                    .act = act,
                                    .render = camp_render,
                                    .exit = browser_close};
