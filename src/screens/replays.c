/* The Replays screen: recorded runs on the left, and the selected run's buttons on the right. */
#include "screens/screens.h"

#include "platform/folders.h"
#include "platform/wall_clock.h"
#include "profile/leaderboard.h"
#include "screens/parts/run_row.h"
#include "ui/list.h"
#include "ui/widgets.h"

static const Box SHEET = {952, 130, 296, 500};

typedef struct Replays {
    Scene scene;
    List runs;
    Menu buttons;
    bool on_buttons, asked_to_delete;
} Replays;

static RunInfo *chosen_run(const Scene *scene) {
    return &((App *)scene->context)->profile.archive.runs[((const Replays *)scene)->runs.focus];
}

static void watch(Scene *scene) {
    App *app = scene->context;
    watch_replay(app, archive_replay_path(&app->profile.archive, chosen_run(scene)->id.text).text,
                 &REPLAYS_SCREEN);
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
    screen->runs.count--;
    screen->on_buttons = false;
    list_focus(&screen->runs, screen->runs.focus);
    screen->buttons.focus = 0;
}

static const Button BUTTONS[] = {
    {"Watch", .press = watch},
    {"Continue", continue_run, .is_enabled = can_continue},
    {.relabel = keep_label, .press = toggle_kept, .is_enabled = can_edit},
    {"Rename", rename_run, .is_enabled = can_edit},
    {.relabel = delete_label, .press = delete_run, .is_enabled = can_edit, .accent = 0xFF6FA5},
};

static void enter(Scene *scene) {
    Replays *screen = (Replays *)scene;
    const App *app = scene->context;
    const Archive *archive = &app->profile.archive;
    const RunInfo *last = archive_find(archive, app->chosen_run.text);
    screen->runs = (List){.box = {32, 126, 904, 508}, .row_height = 63.5f, .count = archive->count};
    menu_add_buttons(&screen->buttons, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{box_centre(SHEET).x, SHEET.y + 354.5f},
                                    .step = {0, 53},
                                    .size = {SHEET.width - 40, 45}});
    list_focus(&screen->runs, last ? (int)(last - archive->runs) : 0);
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
    Error error;
    if (action == ACTION_EXTRA && *app->profile.archive.folder.text &&
        !desktop_show_folder(app->profile.archive.folder.text, &error))
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
    if (screen->runs.count == 0) return;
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
    if (!game_ui_of_run(run)) return;
    run_row_draw_build(ui, run, (Box){row.x + 322, y - 17, 240, 34});
    draw_text(ui->canvas, vec2(right - 134, y - 9), NUMBER_TEXT(run->score), bold);
    draw_text(
        ui->canvas, vec2(right - 134, y + 12),
        say(ui, "{result} at {time}", result_of(run), format_clock((double)run->seconds).text).text,
        plain);
    draw_text(ui->canvas, vec2(right, y), format_wall_time(run->time).text, plain);
}

static void draw_details(const Replays *screen, const App *app, const RunInfo *run) {
    const Ui *ui = &app->ui;
    const int rank = leaderboard_rank(&app->profile.archive, run);
    const float x = box_centre(SHEET).x, room = SHEET.width - 32;
    widget_sheet(ui, SHEET);
    widget_name(ui, vec2(x, SHEET.y + 34),
                *run->name.text    ? run->name.text
                : *run->place.text ? run->place.text
                                   : run->id.text,
                21, room);
    widget_prose(ui, vec2(x, SHEET.y + 66), run_row_remarks(ui, run).text, GOLD, room, 1);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 88, room, 30}, "High score",
               rank ? short_string("#%d", rank).text : "–", PAPER, true);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 118, room, 30}, "Version", run->version.text,
               PAPER, false);
    widget_prose(ui, vec2(x, SHEET.y + 184),
                 leaderboard_protects(&app->profile.archive, run)
                     ? "It stays until you delete it."
                     : say(ui, "Unless kept, it goes after {count} newer runs.",
                           NUMBER_TEXT(RECENT_RUNS_KEPT))
                           .text,
                 MIST, room, 2);
    menu_draw_buttons(&screen->buttons, &screen->scene, ui, MINT, screen->on_buttons);
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Replays *screen = (Replays *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const List *runs = &screen->runs;
    widget_dim(ui, 1);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 58), "REPLAYS",
                   "Every run is recorded. Drop a friend's replay on the window to watch it.",
                   MINT);
    for (int i = runs->first; i < list_end(runs); i++) {
        const Box box = box_grown(list_box(runs, i), -4);
        widget_tile(ui, box, i == runs->focus && !screen->on_buttons, i == runs->focus, MINT);
        draw_run(ui, &app->profile.archive.runs[i], box);
    }
    list_draw_scrollbar(runs, ui);
    if (runs->count > 0)
        draw_details(screen, app, &app->profile.archive.runs[runs->focus]);
    else
        widget_empty_state(ui, "icon-glass", "No replays yet",
                           "Play a run of either game, and it is listed here.", "");
    WIDGET_PROMPTS(ui, vec2(PAGE_WIDTH / 2.0f, 668),
                   {ACTION_CONFIRM, runs->count == 0     ? NULL
                                    : screen->on_buttons ? "Select"
                                                         : "Watch"},
                   {ACTION_EXTRA, "Open the folder"}, {ACTION_BACK, "Back"});
}

const SceneType REPLAYS_SCREEN = {.name = "replays",
                                  .size = sizeof(Replays),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .render = render};
