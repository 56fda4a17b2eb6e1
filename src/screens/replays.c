/* The Replays screen: recorded runs on the left, and the selected run's buttons on the right. */
#include "screens/screens.h"

#include "platform/browser.h"
#include "platform/wall_clock.h"
#include "profile/leaderboard.h"
#include "screens/parts/inspector.h"
#include "screens/parts/run_file.h"
#include "screens/parts/run_list.h"
#include "screens/parts/run_row.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const Box SHEET = {952, 154, 296, 484};

enum { ROWS_SHOWN = 8 };

typedef struct Replays {
    Scene scene;
    List runs;
    RunInfo **listed; /* The archive's runs that pass the filter, in the chosen order. */
    Menu tabs;
    Inspector inspector;
    Arena arena;
    Menu buttons;
    bool on_buttons, asked_to_delete;
} Replays;

static RunInfo *chosen_run(const Scene *scene) {
    const Replays *screen = (const Replays *)scene;
    return screen->listed[screen->runs.focus];
}

/* Builds the list again, and focuses the run with that id, or else the item at `place`. */
static void list_runs(Replays *screen, ShortString id, int place) {
    const App *app = screen->scene.context;
    screen->runs.count = run_list_build(&app->profile.archive, app->run_filter,
                                        (RunOrder)app->run_order, screen->listed);
    for (int i = 0; i < screen->runs.count; i++)
        if (strcmp(screen->listed[i]->id.text, id.text) == 0) place = i;
    screen->runs.first = min_i(screen->runs.first, max_i(screen->runs.count - ROWS_SHOWN, 0));
    list_focus(&screen->runs, place);
    screen->on_buttons &= screen->runs.count > 0;
}

static void watch(Scene *scene) {
    App *app = scene->context;
    watch_replay(app, archive_replay_path(&app->profile.archive, chosen_run(scene)->id.text).text,
                 &REPLAYS_SCREEN);
}

static void race(Scene *scene) {
    choose_rival(scene->context, replay_of_run(scene->context, chosen_run(scene)));
}

static void export(Scene *scene) {
    run_file_export(scene->context, chosen_run(scene));
}

static bool can_continue(const Scene *scene) {
    return can_resume(scene->context, chosen_run(scene));
}

static void continue_run(Scene *scene) {
    resume_run(scene->context, chosen_run(scene));
}

static bool can_edit(const Scene *scene) {
    return ((const App *)scene->context)->profile.worker && !chosen_run(scene)->read_only;
}

static ShortString keep_label(const Scene *scene) {
    return short_string("%s", chosen_run(scene)->kept ? "Stop keeping" : "Keep");
}

static void toggle_kept(Scene *scene) {
    RunInfo *run = chosen_run(scene);
    run->kept = !run->kept;
    archive_save(&((App *)scene->context)->profile.archive, run);
}

static void rename_run(Scene *scene) {
    App *app = scene->context;
    scenes_push(&app->scenes, &RENAME_SCREEN, app);
}

static ShortString delete_label(const Scene *scene) {
    return short_string("%s",
                        ((const Replays *)scene)->asked_to_delete ? "Delete for good?" : "Delete");
}

/* The first press asks for confirmation, and the second deletes. */
static void delete_run(Scene *scene) {
    Replays *screen = (Replays *)scene;
    screen->asked_to_delete = !screen->asked_to_delete;
    if (screen->asked_to_delete) return;
    archive_remove(&((App *)scene->context)->profile.archive, chosen_run(scene));
    screen->on_buttons = false;
    list_runs(screen, (ShortString){{0}}, screen->runs.focus);
    screen->buttons.focus = 0;
}

static const Button BUTTONS[] = {
    {"Watch", .press = watch},
    {"Race", race, .shortcut = ACTION_RACE},
    {"Continue", continue_run, .is_enabled = can_continue},
    {.relabel = keep_label, .press = toggle_kept, .is_enabled = can_edit},
    {"Rename", rename_run, .is_enabled = can_edit},
    {"Export", .press = export},
    {.relabel = delete_label, .press = delete_run, .is_enabled = can_edit, .accent = 0xFF6FA5},
};

static void enter(Scene *scene) {
    Replays *screen = (Replays *)scene;
    App *app = scene->context;
    inspector_skim(app);
    screen->listed = ARENA_ARRAY(&screen->arena, RunInfo *, app->profile.archive.count + 1);
    screen->runs = (List){.box = {32, 150, 904, 61.5f * ROWS_SHOWN}, .row_height = 61.5f};
    for (int filter = 0; filter < run_filter_count(); filter++)
        menu_add(&screen->tabs, (Box){70 + 167 * (float)filter, 110, 160, 34});
    menu_add_buttons(&screen->buttons, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{box_centre(SHEET).x, SHEET.y + 336},
                                    .step = {0, 39},
                                    .size = {SHEET.width - 40, 34}});
    list_runs(screen, app->chosen_run, 0);
}

static void leave(Scene *scene) {
    inspector_stop(&((Replays *)scene)->inspector);
    arena_release(&((Replays *)scene)->arena);
}

/* A verdict may correct a run's score, and so move it. A screenshot passes no time, and must not
 * depend on the thread's progress. */
static void update(Scene *scene, int64_t nanoseconds) {
    Replays *screen = (Replays *)scene;
    if (nanoseconds > 0 &&
        inspector_update(&screen->inspector, &((App *)scene->context)->profile.archive))
        list_runs(screen, screen->runs.count ? chosen_run(scene)->id : (ShortString){{0}},
                  screen->runs.focus);
}

/* Returns whether the action changed the filter or the order. */
static bool act_on_listing(Replays *screen, App *app, Action action) {
    const int filters = run_filter_count();
    if (action == ACTION_PANEL)
        app->run_order = (app->run_order + 1) % RUN_ORDER_COUNT;
    else if (action == ACTION_PREVIOUS || action == ACTION_NEXT)
        app->run_filter = (app->run_filter + (action == ACTION_NEXT ? 1 : filters - 1)) % filters;
    else if (action == ACTION_CLICK && menu_act(&screen->tabs, &app->ui, action) != NOTHING_CHOSEN)
        app->run_filter = screen->tabs.focus;
    else
        return false;
    ui_sound(&app->ui, "ui-move");
    screen->asked_to_delete = false;
    list_runs(screen, (ShortString){{0}}, 0);
    return true;
}

/* Hovering does not select a run, since the pointer crosses other runs on its way to the
 * buttons. */
static void act(Scene *scene, Action action) {
    Replays *screen = (Replays *)scene;
    App *app = scene->context;
    const int focus = screen->runs.focus;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        scenes_pop(&app->scenes);
    }
    if (action == ACTION_EXTRA && IN_BROWSER) browser_pick_file();
    if (action == ACTION_EXTRA && !IN_BROWSER) show_folder(app, app->profile.archive.folder.text);
    if (act_on_listing(screen, app, action) || screen->runs.count == 0) return;
    if (menu_press_shortcut(&screen->buttons, scene, &app->ui, action)) return;
    if (action == ACTION_CONFIRM || action == ACTION_CLICK) app->chosen_run = chosen_run(scene)->id;
    if (action == ACTION_POINT || action == ACTION_CLICK)
        screen->on_buttons = app->ui.pointer.x > SHEET.x;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        ui_sound(&app->ui, "ui-move");
        screen->on_buttons = action == ACTION_RIGHT;
    } else if (screen->on_buttons) {
        menu_press(&screen->buttons, scene, &app->ui, action);
    } else if (action != ACTION_POINT && list_act(&screen->runs, &app->ui, action) == focus) {
        watch(scene);
    }
    screen->asked_to_delete &=
        screen->on_buttons && BUTTONS[screen->buttons.focus].press == delete_run;
}

static const char *result_of(const RunInfo *run) {
    static const char *const RESULTS[] = {"Left", "Lost", "Won", "Time up"};
    return run->unfinished                    ? "Unfinished"
           : run->outcome < COUNT_OF(RESULTS) ? RESULTS[run->outcome]
                                              : "";
}

static uint32_t verdict_colour(const RunInfo *run) {
    return run->verification == VERIFICATION_FAILED   ? 0xFF9CC4
           : run->verification == VERIFICATION_PASSED ? MINT
                                                      : MIST;
}

static ShortString status_line(const App *app, const RunInfo *run) {
    if (run->verification == VERIFICATION_FAILED) return run->fault;
    if (run->verification == VERIFICATION_PENDING)
        return short_string("Its inputs are being played, to check its score.");
    if (leaderboard_protects(&app->profile.archive, run))
        return short_string("It stays until you delete it.");
    return say(&app->ui, "Unless kept, it goes after {count} newer runs.",
               NUMBER_TEXT(RECENT_RUNS_KEPT));
}

static void draw_run(const Ui *ui, const RunInfo *run, Box row) {
    const float y = box_centre(row).y, right = row.x + row.width - 44;
    TextStyle bold = {.size = 17, .colour = rgb(WHITE), .align = ALIGN_RIGHT, .room = 150},
              plain = {.size = 13,
                       .colour = rgb(MIST),
                       .face = FACE_MEDIUM,
                       .align = ALIGN_RIGHT,
                       .room = 150};
    run_row_draw_kind(ui, run, *run->name.text, (Box){row.x, row.y, 320, row.height});
    if (run->kept) draw_icon(ui->canvas, ui_sprite(ui, "icon-star"), vec2(right + 22, y), 26);
    if (run->verification == VERIFICATION_FAILED || run->verification == VERIFICATION_PASSED) {
        TextStyle verdict = plain;
        verdict.colour = rgb(verdict_colour(run));
        verdict.room = 120;
        draw_text(ui->canvas, vec2(right, y + 12),
                  run->verification == VERIFICATION_FAILED ? "Does not verify" : "Verified",
                  verdict);
    }
    if (run->verification == VERIFICATION_PENDING)
        widget_spinner(ui, vec2(right - 9, y + 12), 7, MIST);
    draw_text(ui->canvas, vec2(right, run->is_imported ? y - 9 : y),
              format_wall_time(run->time).text, plain);
    if (!game_ui_of_run(run)) return;
    run_row_draw_build(ui, run, (Box){row.x + 322, y - 17, 240, 34});
    draw_text(ui->canvas, vec2(right - 134, y - 9), NUMBER_TEXT(run->score), bold);
    draw_text(
        ui->canvas, vec2(right - 134, y + 12),
        say(ui, "{result} at {time}", result_of(run), format_clock((double)run->seconds).text).text,
        plain);
}

static void draw_details(const Replays *screen, const App *app, const RunInfo *run) {
    const Ui *ui = &app->ui;
    const int rank = leaderboard_rank(&app->profile.archive, run);
    const float x = box_centre(SHEET).x, room = SHEET.width - 32;
    widget_sheet(ui, SHEET);
    widget_name(ui, vec2(x, SHEET.y + 28), run_row_heading(run), 21, room);
    widget_prose(ui, vec2(x, SHEET.y + 54), run_row_remarks(ui, run).text, GOLD, room, 1);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 68, room, 26}, "Player", "", PAPER, true);
    draw_text(ui->canvas, vec2(SHEET.x + room + 6, SHEET.y + 81),
              *run->player.text ? run->player.text : "–",
              (TextStyle){.size = 15,
                          .colour = rgb(PAPER),
                          .align = ALIGN_RIGHT,
                          .room = 0.6f * room,
                          .verbatim = true});
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 94, room, 26}, "High score",
               rank ? short_string("#%d", rank).text : "–", PAPER, false);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 120, room, 26}, "Version",
               *run->version.text    ? run->version.text
               : game_ui_of_run(run) ? rules_version_release((int)run->rules)
                                     : "–",
               PAPER, true);
    widget_prose(ui, vec2(x, SHEET.y + 173), status_line(app, run).text,
                 run->verification == VERIFICATION_FAILED ? verdict_colour(run) : MIST, room, 2);
    menu_draw_buttons(&screen->buttons, &screen->scene, ui, MINT, screen->on_buttons);
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Replays *screen = (Replays *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const List *runs = &screen->runs;
    widget_dim(ui, 1);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 44), "REPLAYS",
                   "Every run is recorded. Drop a friend's replay on the window to watch it.",
                   MINT);
    for (int filter = 0; filter < screen->tabs.count; filter++)
        widget_tab(ui, screen->tabs.boxes[filter], run_filter_name(filter),
                   filter == app->run_filter, false, MINT);
    widget_key(ui, vec2(36, 128), ACTION_PREVIOUS);
    widget_key(ui, vec2(906, 128), ACTION_NEXT);
    widget_prompt(ui, vec2(SHEET.x + 20, 128), ACTION_PANEL,
                  run_order_name((RunOrder)app->run_order));
    for (int i = runs->first; i < list_end(runs); i++) {
        const Box box = box_grown(list_box(runs, i), -4);
        widget_tile(ui, box, i == runs->focus && !screen->on_buttons, i == runs->focus, MINT);
        draw_run(ui, screen->listed[i], box);
    }
    list_draw_scrollbar(runs, ui);
    if (runs->count > 0)
        draw_details(screen, app, chosen_run(scene));
    else if (app->profile.archive.count > 0)
        widget_empty_state(
            ui, "icon-glass", "None of that kind",
            IN_BROWSER ? "" : "A friend's replay is listed once you put it in the replays folder.",
            "");
    else
        widget_empty_state(ui, "icon-glass", "No replays yet",
                           "Play a run of either game, and it is listed here.", "");
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 676),
                   {ACTION_CONFIRM, runs->count == 0     ? NULL
                                    : screen->on_buttons ? "Select"
                                                         : "Watch"},
                   {ACTION_EXTRA, IN_BROWSER ? "Add a file" : "Open the folder"},
                   {ACTION_BACK, "Back"});
}

const SceneType REPLAYS_SCREEN = {.name = "replays",
                                  .size = sizeof(Replays),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .update = update,
                                  .render = render,
                                  .exit = leave};
