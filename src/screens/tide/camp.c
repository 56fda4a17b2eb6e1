#include "screens/tide/camp.h"

#include "platform/wall_clock.h"
#include "screens/navigation.h"
#include "screens/tide/game_ui.h"

static bool is_stray(const Camp *camp, ChoiceRow choice_row, int position) {
    const char *table = CHOICE_ROWS[choice_row].table;
    const App *app = camp->browser.scene.context;
    return table &&
           row_set_has(&app->content->strays,
                       field_row(desc_field(TIDE_SCHEMA.desc, table), camp->browser.progress.tables,
                                 camp->rows[choice_row][position]));
}

/* Returns the position to select when the camp opens. Of the unlocked options it prefers the one
 * chosen last time, then the rules' default, then the first. A blank row that a mod made by mistake
 * comes after all of those. */
static int initial_choice(const Camp *camp, ChoiceRow choice_row) {
    const TideRules *rules = &camp->browser.progress.tables->rules;
    const char *default_id = choice_row == HEROES   ? rules->first_hero
                             : choice_row == STAGES ? rules->first_stage
                                                    : "";
    const Account account = progress_account(camp->browser.progress);
    int best = 0, best_priority = 0;
    for (int position = 0; position < camp->lists[choice_row].count; position++) {
        const Option option = camp_option(camp, choice_row, position);
        const int priority =
            option.lock != NO_ROW                  ? 0
            : is_stray(camp, choice_row, position) ? 1
            : account_is_last_choice(account, CHOICE_ROWS[choice_row].option, option.id)
                ? 4
                : 2 + text_equal_any_case(option.id, default_id);
        if (priority <= best_priority) continue;
        best_priority = priority;
        best = position;
    }
    return best;
}

/* Returns a launch with the selected options, and saves them for next time. */
static Launch chosen_launch(Camp *camp) {
    Launch launch = {
        .game_ui = &TIDE_UI, .setup.players = 1, .fresh_seed = true, .first_seat = SEAT_PLAYER};
    for (ChoiceRow choice_row = 0; choice_row < CHOICE_ROW_COUNT; choice_row++)
        if (camp->lists[choice_row].count > 0 &&
            (choice_row != LENGTHS || camp->chosen[choice_row]))
            setup_set(&launch.setup, &camp->browser.arena, CHOICE_ROWS[choice_row].option,
                      camp_option(camp, choice_row, camp->chosen[choice_row]).id);
    progress_save(camp->browser.progress);
    return launch;
}

static void start_solo_run(Scene *scene) {
    const Launch launch = chosen_launch((Camp *)scene);
    start_run(scene->context, &launch);
}

static void open_coop_lobby(Scene *scene) {
    const Launch launch = chosen_launch((Camp *)scene);
    open_lobby(scene->context, &launch);
}

static void start_daily_run(Scene *scene) {
    Launch launch = chosen_launch((Camp *)scene);
    launch.setup = ((Camp *)scene)->daily;
    start_run(scene->context, &launch);
}

static void open_shop(Scene *scene) {
    replace_screens(scene->context, &TIDE_SHOP_SCREEN);
}

static void open_feats(Scene *scene) {
    replace_screens(scene->context, &TIDE_FEATS_SCREEN);
}

static void open_wins(Scene *scene) {
    replace_screens(scene->context, &TIDE_WINS_SCREEN);
}

static void open_codex(Scene *scene) {
    replace_screens(scene->context, &TIDE_CODEX_SCREEN);
}

static void go_back(Scene *scene) {
    open_title(scene->context);
}

static const Button CAMP_BUTTONS[] = {
    {"Set out  ▶", .press = start_solo_run},
    {"Co-op", .press = open_coop_lobby},
    {"Daily run", .press = start_daily_run},
    {"Shop", .press = open_shop},
    {"Wins", .press = open_wins},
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
    for (ChoiceRow choice_row = 0; choice_row < CHOICE_ROW_COUNT; choice_row++) {
        const char *table = CHOICE_ROWS[choice_row].table;
        const int count = table ? table_row_count(TIDE_SCHEMA.desc, tables, table) : 2;
        camp->rows[choice_row] = ARENA_ARRAY(&camp->browser.arena, int, count);
        if (table) table_in_order(TIDE_SCHEMA.desc, tables, table, camp->rows[choice_row]);
        camp->lists[choice_row] =
            (List){CHOICE_ROWS[choice_row].box, CHOICE_ROWS[choice_row].box.height,
                   CHOICE_ROWS[choice_row].columns, .count = count};
        list_focus(&camp->lists[choice_row],
                   camp->chosen[choice_row] = initial_choice(camp, choice_row));
    }
    camp->focus = BUTTONS;
    camp->daily = (Setup){.players = 1};
    setup_set(&camp->daily, &camp->browser.arena, "daily", short_string("%d", wall_date()).text);
    Error error;
    if (!TIDE_UI.game->resolve_setup(content_tables(app->content, &TIDE_SCHEMA), &camp->daily,
                                     &camp->browser.arena, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    audio_play_music(app->ui.audio, "title");
}

static void choose(Camp *camp, ChoiceRow choice_row) {
    const int position = camp->lists[choice_row].focus;
    if (camp_option(camp, choice_row, position).lock != NO_ROW) return;
    for (int i = 0; i < camp->lists[choice_row].count; i++)
        account_set_last_choice(progress_account(camp->browser.progress),
                                CHOICE_ROWS[choice_row].option, camp_option(camp, choice_row, i).id,
                                i == position);
    camp->chosen[choice_row] = position;
}

/* Moves the focus to another row. The cursor of the row being left returns to its selected
 * option. */
static void move_focus(Camp *camp, ChoiceRow to) {
    if (to != camp->focus && camp->focus != BUTTONS)
        list_focus(&camp->lists[camp->focus], camp->chosen[camp->focus]);
    camp->focus = to;
}

static void follow_pointer(Camp *camp, const Ui *ui, Action action) {
    for (ChoiceRow choice_row = 0; choice_row < CHOICE_ROW_COUNT; choice_row++) {
        List *list = &camp->lists[choice_row];
        const bool on_pager =
            list->count > list->columns && box_holds(camp_pager(choice_row), ui->pointer);
        if (list->count > 0 && (on_pager || box_holds(list->box, ui->pointer)))
            move_focus(camp, choice_row);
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
        while (camp->focus != BUTTONS && camp->lists[camp->focus].count == 0);
        ui_sound(ui, "ui-move");
    } else if (camp->focus == BUTTONS) {
        menu_press(&camp->browser.buttons, scene, ui, action);
    } else if (list_act(&camp->lists[camp->focus], ui, action) != NOTHING_CHOSEN ||
               action == ACTION_LEFT || action == ACTION_RIGHT) {
        choose(camp, camp->focus);
        if (action != ACTION_CONFIRM || camp->chosen[camp->focus] != camp->lists[camp->focus].focus)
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
