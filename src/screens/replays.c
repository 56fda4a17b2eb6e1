/* The Replays screen: every recorded run at the left, and what can be done with one at the right.
 */
#include "screens/screens.h"

#include "platform/folders.h"
#include "platform/wall_clock.h"
#include "profile/scores.h"
#include "screens/labels.h"
#include "ui/list.h"
#include "ui/widgets.h"

enum { WATCH, CONTINUE, KEEP, RENAME, DELETE, BUTTON_COUNT };

static const Box SHEET = {952, 130, 296, 500};

typedef struct Replays {
    Scene scene;
    List runs, buttons;
    bool on_buttons, asked_to_delete;
} Replays;

static void enter(Scene *scene) {
    Replays *screen = (Replays *)scene;
    const App *app = scene->context;
    const Archive *archive = &app->profile.archive;
    const Label *last = archive_find(archive, app->chosen_run.text);
    screen->runs = (List){.box = {32, 126, 904, 508}, .row_height = 63.5f, .count = archive->count};
    screen->buttons = (List){.box = {SHEET.x + 16, SHEET.y + 222, SHEET.width - 32, 265},
                             .row_height = 53,
                             .count = BUTTON_COUNT};
    list_focus(&screen->runs, last ? (int)(last - archive->labels) : 0);
}

static bool is_possible(const App *app, const Label *run, int button) {
    return button == WATCH ||
           (button == CONTINUE ? can_resume(app, run) : app->profile.worker && !run->sealed);
}

static void delete_run(Replays *screen, Profile *profile, const Label *run) {
    screen->asked_to_delete = !screen->asked_to_delete;
    if (screen->asked_to_delete) return;

    archive_remove(&profile->archive, run);
    screen->runs.count--;
    screen->on_buttons = false;
    list_focus(&screen->runs, screen->runs.focus);
    list_focus(&screen->buttons, WATCH);
}

static void press(Replays *screen, App *app, int button) {
    Archive *archive = &app->profile.archive;
    Label *run = &archive->labels[screen->runs.focus];
    app->chosen_run = run->id;
    if (!is_possible(app, run, button)) {
        ui_sound(&app->ui, "ui-denied");
    } else if (button == WATCH) {
        open_replay(app, archive_replay_path(archive, run->id.text).text, &REPLAYS_SCREEN);
    } else if (button == CONTINUE) {
        resume_run(app, run);
    } else if (button == KEEP) {
        run->kept = !run->kept;
        archive_save(archive, run);
    } else if (button == RENAME) {
        scenes_push(&app->scenes, &RENAME_SCREEN, app);
    } else {
        delete_run(screen, &app->profile, run);
    }
}

/* The pointer only chooses a run by a click, since its way to the buttons leads over other runs. */
static void act(Scene *scene, Action action) {
    Replays *screen = (Replays *)scene;
    App *app = scene->context;
    const int focus = screen->runs.focus;
    if (action == ACTION_BACK) {
        ui_back(&app->ui);
        scenes_pop(&app->scenes);
    }
    if (action == ACTION_EXTRA && *app->profile.archive.folder.text)
        desktop_show_folder(app->profile.archive.folder.text, &app->trouble);
    if (screen->runs.count == 0) return;
    if (action == ACTION_POINT || action == ACTION_CLICK)
        screen->on_buttons = app->ui.pointer.x > SHEET.x;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        ui_sound(&app->ui, "ui-move");
        screen->on_buttons = action == ACTION_RIGHT;
    } else if (screen->on_buttons) {
        const int button = list_act(&screen->buttons, &app->ui, action);
        if (button != NOTHING_CHOSEN) press(screen, app, button);
    } else if (action != ACTION_POINT && list_act(&screen->runs, &app->ui, action) == focus) {
        press(screen, app, WATCH);
    }
    screen->asked_to_delete &= screen->on_buttons && screen->buttons.focus == DELETE;
}

static const char *result_of(const Label *run) {
    static const char *const RESULTS[] = {"Left", "Lost", "Won", "Time up"};
    return run->unfinished                    ? "Unfinished"
           : run->outcome < COUNT_OF(RESULTS) ? RESULTS[run->outcome]
                                              : "";
}

static void draw_run(const Ui *ui, const Label *run, Box row) {
    const float y = box_centre(row).y, right = row.x + row.width - 44;
    TextStyle bold = {.size = 17, .colour = rgb(WHITE), .align = ALIGN_RIGHT, .room = 150},
              plain = {.size = 13,
                       .colour = rgb(MIST),
                       .face = FACE_MEDIUM,
                       .align = ALIGN_RIGHT,
                       .room = 150};
    label_draw_kind(ui, run, *run->name.text, (Box){row.x, row.y, 320, row.height});
    if (run->kept) draw_icon(ui->canvas, ui_sprite(ui, "icon-star"), vec2(right + 22, y), 26);
    if (!label_front(run)) return;
    label_draw_build(ui, run, (Box){row.x + 322, y - 17, 240, 34});
    draw_text(ui->canvas, vec2(right - 134, y - 9), FIGURE(run->score), bold);
    draw_text(
        ui->canvas, vec2(right - 134, y + 12),
        say(ui, "{result} at {time}", result_of(run), words_clock((double)run->seconds).text).text,
        plain);
    draw_text(ui->canvas, vec2(right, y), wall_time_words(run->time).text, plain);
}

static void draw_details(const Replays *screen, const App *app, const Label *run) {
    const Ui *ui = &app->ui;
    const int rank = scores_rank(&app->profile.archive, run);
    const float x = box_centre(SHEET).x, room = SHEET.width - 32;
    const char *const labels[BUTTON_COUNT] = {
        "Watch", "Continue", run->kept ? "Stop keeping" : "Keep", "Rename",
        screen->asked_to_delete ? "Delete for good?" : "Delete"};
    widget_sheet(ui, SHEET);
    widget_name(ui, vec2(x, SHEET.y + 34),
                *run->name.text    ? run->name.text
                : *run->place.text ? run->place.text
                                   : run->id.text,
                21, room);
    widget_prose(ui, vec2(x, SHEET.y + 66), label_remarks(ui, run).text, GOLD, room, 1);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 88, room, 30}, "High score",
               rank ? words("#%d", rank).text : "–", PAPER, true);
    widget_row(ui, (Box){SHEET.x + 16, SHEET.y + 118, room, 30}, "Version", run->version.text,
               PAPER, false);
    widget_prose(
        ui, vec2(x, SHEET.y + 184),
        scores_spares(&app->profile.archive, run)
            ? "It stays until you delete it."
            : say(ui, "Unless kept, it goes after {count} newer runs.", FIGURE(RECENT_RUNS_KEPT))
                  .text,
        MIST, room, 2);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const PoolMark mark = pool_mark(&ui->canvas->pool);
        widget_button(ui, box_grown(list_box(&screen->buttons, button), -4), labels[button],
                      screen->on_buttons && button == screen->buttons.focus,
                      button == DELETE ? 0xFF6FA5 : MINT);
        pool_fade_since(&ui->canvas->pool, mark, is_possible(app, run, button) ? 1 : 0.35f);
    }
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Replays *screen = (Replays *)scene;
    const App *app = scene->context;
    const Ui *ui = &app->ui;
    const List *runs = &screen->runs;
    widget_veil(ui, 1);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 58), "REPLAYS",
                   "Every run is recorded. Drop a friend's replay on the window to watch it.",
                   MINT);
    for (int i = runs->first; i < list_end(runs); i++) {
        const Box box = box_grown(list_box(runs, i), -4);
        widget_tile(ui, box, i == runs->focus && !screen->on_buttons, i == runs->focus, MINT);
        draw_run(ui, &app->profile.archive.labels[i], box);
    }
    list_draw_scrollbar(runs, ui);
    if (runs->count > 0)
        draw_details(screen, app, &app->profile.archive.labels[runs->focus]);
    else
        widget_nothing_yet(ui, "icon-glass", "No replays yet",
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
