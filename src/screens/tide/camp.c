#include "screens/tide/camp.h"

#include "platform/wall_clock.h"
#include "screens/screens.h"
#include "screens/tide/front.h"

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

/* A run of what has been chosen, which is saved for next time. */
static Launch chosen_launch(Camp *camp) {
    Launch launch = {
        .front = &TIDE_FRONT, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
        if (camp->shelves[shelf].count > 0 && (shelf != LENGTHS || camp->chosen[shelf]))
            setup_set(&launch.setup, &camp->browser.arena, SHELVES[shelf].option,
                      camp_option(camp, shelf, camp->chosen[shelf]).id);
    progress_save(camp->browser.progress);
    return launch;
}

static void set_out(Scene *scene) {
    const Launch launch = chosen_launch((Camp *)scene);
    start_run(scene->context, &launch);
}

static void gather_party(Scene *scene) {
    const Launch launch = chosen_launch((Camp *)scene);
    open_lobby(scene->context, &launch);
}

static void start_daily_run(Scene *scene) {
    Launch launch = chosen_launch((Camp *)scene);
    launch.setup = ((Camp *)scene)->daily;
    start_run(scene->context, &launch);
}

static void open_shop(Scene *scene) {
    open_alone(scene->context, &TIDE_SHOP_SCREEN);
}

static void open_feats(Scene *scene) {
    open_alone(scene->context, &TIDE_FEATS_SCREEN);
}

static void open_codex(Scene *scene) {
    open_alone(scene->context, &TIDE_CODEX_SCREEN);
}

static void go_back(Scene *scene) {
    open_title(scene->context);
}

static const Button CAMP_BUTTONS[] = {
    {"Set out  ▶", .press = set_out},
    {"Co-op", .press = gather_party},
    {"Daily run", .press = start_daily_run},
    {"Shop", .press = open_shop},
    {"Feats", .press = open_feats},
    {"Codex", .press = open_codex},
    {"Back", go_back, .shortcut = ACTION_BACK},
};

static void render(Scene *scene) {
    const Camp *camp = (Camp *)scene;
    camp_draw(camp, camp->focus == BUTTONS &&
                        CAMP_BUTTONS[camp->browser.buttons.focus].press == start_daily_run);
}

static void enter(Scene *scene) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    browser_open(&camp->browser, 1, 1, CAMP_BUTTONS, COUNT_OF(CAMP_BUTTONS));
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
    Error error;
    if (!TIDE_FRONT.game->settle(content_tables(app->content, &TIDE_SCHEMA), &camp->daily,
                                 &camp->browser.arena, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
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

/* A shelf that is left shows its choice again. */
static void move_focus(Camp *camp, Shelf to) {
    if (to != camp->focus && camp->focus != BUTTONS)
        list_focus(&camp->shelves[camp->focus], camp->chosen[camp->focus]);
    camp->focus = to;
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

static void act(Scene *scene, Action action) {
    Camp *camp = (Camp *)scene;
    App *app = scene->context;
    const Ui *ui = &app->ui;
    if (action == ACTION_POINT || action == ACTION_CLICK) follow_pointer(camp, ui, action);
    if (menu_press_shortcut(&camp->browser.buttons, scene, ui, action)) return;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        do move_focus(camp, (camp->focus + (action == ACTION_UP ? BUTTONS : 1)) % (BUTTONS + 1));
        while (camp->focus != BUTTONS && camp->shelves[camp->focus].count == 0);
        ui_sound(ui, "ui-move");
    } else if (camp->focus == BUTTONS) {
        menu_press(&camp->browser.buttons, scene, ui, action);
    } else if (list_act(&camp->shelves[camp->focus], ui, action) != NOTHING_CHOSEN ||
               action == ACTION_LEFT || action == ACTION_RIGHT) {
        choose(camp, camp->focus);
        if (action != ACTION_CONFIRM ||
            camp->chosen[camp->focus] != camp->shelves[camp->focus].focus)
            return;
        move_focus(camp, BUTTONS);
        camp->browser.buttons.focus = 0;
    }
}

const SceneType TIDE_CAMP_SCREEN = {.name = "camp",
                                    .size = sizeof(Camp),
                                    .enter = enter,
                                    .act = act,
                                    .render = render,
                                    .exit = browser_close};
