/* Saves the stretch between the viewer's marks as a video, on a background thread. */
#include "screens/viewer.h"

#include "profile/exports.h"
#include "screens/parts/run_row.h"
#include "ui/menu.h"
#include "ui/widgets.h"
#include "video/film.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;
/* A clip that reaches the run's end goes on for this long, to show how it ended. */
static const GameTime LINGER = 2 * (GameTime)SECOND;
static const VideoFormat FORMATS[] = {
    {1280, 720, 30}, {1280, 720, 60}, {1920, 1080, 60}, {640, 360, 30}};

typedef enum ClipStage { CLIP_CHOOSING, CLIP_RENDERING, CLIP_SAVED, CLIP_FAILED } ClipStage;

typedef struct ClipScreen {
    Scene scene;
    Menu menu;
    ClipStage stage;
    int format;

    Task *rendering; /* While it is set, the task owns `error` and reads the next two members. */
    Film film;
    Path path;
    Error error;
    SDL_atomic_t is_cancelled, is_seeking, thousandths;
} ClipScreen;

static bool note_progress(void *context, FilmProgress progress) {
    ClipScreen *screen = context;
    SDL_AtomicSet(&screen->is_seeking, progress.is_seeking);
    SDL_AtomicSet(&screen->thousandths, round_i(1000 * progress.share));
    return !SDL_AtomicGet(&screen->is_cancelled);
}

static void render_film(void *context) {
    ClipScreen *screen = context;
    film_render(&screen->film, &screen->error);
}

static void show_stage(ClipScreen *screen, ClipStage stage);

static ShortString file_title(const Session *session, GameTime from) {
    const Replay *replay = session->launch.replay;
    RunInfo info = {.name = replay->label.title,
                    .player = replay->label.name,
                    .score = replay_claim(replay).score};
    session->launch.game_ui->describe(session_setup(session), session_snapshot(session), &info);
    return short_string("%s - %s", run_row_file_title(&session->app->ui, &info).text,
                        format_clock(time_to_seconds(from)).text);
}

static void start(Scene *scene) {
    ClipScreen *screen = (ClipScreen *)scene;
    const Session *session = scene->context;
    const App *app = session->app;
    const Viewer *viewer = viewer_under(scene);
    if (!export_choose_path(app->profile.folder.text, EXPORT_CLIP,
                            file_title(session, viewer_loop_start(viewer)).text, &screen->path,
                            &screen->error)) {
        show_stage(screen, CLIP_FAILED);
        return;
    }
    screen->film = (Film){.game_ui = session->launch.game_ui,
                          .replay = session->launch.replay,
                          .assets = &app->content->assets,
                          .path = screen->path.text,
                          .format = FORMATS[screen->format],
                          .from = viewer_loop_start(viewer),
                          .to = viewer_loop_end(viewer) +
                                (viewer_loop_end(viewer) < viewer->length ? 0 : LINGER),
                          .shows_hud = viewer->interface != SHOW_NOTHING,
                          .caption = run_row_caption,
                          .display = app->ui.canvas->display,
                          .translator = app->ui.canvas->translator,
                          .report = note_progress,
                          .context = screen};
    /* The window may have given up detail to keep its frame rate, but a clip has time. */
    screen->film.display.quality = QUALITY_HIGH;
    screen->film.display.resolution = 1;
    screen->rendering = task_start(render_film, screen);
    show_stage(screen, CLIP_RENDERING);
}

static ShortString format_label(const Scene *scene) {
    const VideoFormat format = FORMATS[((const ClipScreen *)scene)->format];
    return say(&((const Session *)scene->context)->app->ui, "{height}p, {rate} frames a second",
               short_string("%d", format.height).text, NUMBER_TEXT(format.fps));
}

static void next_format(Scene *scene) {
    ClipScreen *screen = (ClipScreen *)scene;
    screen->format = (screen->format + 1) % COUNT_OF(FORMATS);
}

static void show_clips(Scene *scene) {
    show_folder(((Session *)scene->context)->app,
                path_parent(((ClipScreen *)scene)->path.text).text);
}

static void go_back(Scene *scene) {
    scenes_pop(&((Session *)scene->context)->app->scenes);
}

static void show_stage(ClipScreen *screen, ClipStage stage) {
    static const Button CHOOSING[] = {{"Save the clip", .press = start},
                                      {.relabel = format_label, .press = next_format},
                                      {"Back", go_back, .shortcut = ACTION_BACK}},
                        RENDERING[] = {{"Cancel", go_back, .shortcut = ACTION_BACK}},
                        ENDED[] = {{"Back", go_back, .shortcut = ACTION_BACK},
                                   {"Open the folder", .press = show_clips}};
    screen->stage = stage;
    screen->menu = (Menu){0};
    menu_add_buttons(&screen->menu,
                     stage == CLIP_CHOOSING    ? CHOOSING
                     : stage == CLIP_RENDERING ? RENDERING
                                               : ENDED,
                     stage == CLIP_CHOOSING ? COUNT_OF(CHOOSING)
                     : stage == CLIP_SAVED  ? COUNT_OF(ENDED)
                                            : 1,
                     (ButtonLayout){{CENTRE, 462}, .step = {292, 0}, .size = {280, 50}});
}

static void enter(Scene *scene) {
    show_stage((ClipScreen *)scene, CLIP_CHOOSING);
}

static void leave(Scene *scene) {
    ClipScreen *screen = (ClipScreen *)scene;
    SDL_AtomicSet(&screen->is_cancelled, true);
    task_finish(screen->rendering);
}

/* A second press that was meant for "Save the clip" must not cancel it. */
static void act(Scene *scene, Action action) {
    ClipScreen *screen = (ClipScreen *)scene;
    if (screen->stage == CLIP_RENDERING && action == ACTION_CONFIRM) return;
    menu_press(&screen->menu, scene, &((Session *)scene->context)->app->ui, action);
}

static void update(Scene *scene, int64_t nanoseconds) {
    ClipScreen *screen = (ClipScreen *)scene;
    (void)nanoseconds;
    if (!screen->rendering || !task_is_done(screen->rendering)) return;
    task_finish(screen->rendering);
    screen->rendering = NULL;
    show_stage(screen, *screen->error.message ? CLIP_FAILED : CLIP_SAVED);
    ui_sound(&((Session *)scene->context)->app->ui,
             *screen->error.message ? "ui-denied" : "ui-confirm");
}

static ShortString format_tenths(GameTime time) {
    return short_string("%s.%d", format_clock(time_to_seconds(time)).text,
                        (int)(time % SECOND / (SECOND / 10)));
}

static void draw_progress(ClipScreen *screen, const Ui *ui) {
    const Box track = box_around(vec2(CENTRE, 380), 600, 14);
    widget_prose(ui, vec2(CENTRE, 342),
                 SDL_AtomicGet(&screen->is_seeking) ? "Finding the start" : "Drawing the frames",
                 PAPER, 600, 1);
    widget_progress(ui, track, 5, (float)SDL_AtomicGet(&screen->thousandths) / 1000);
}

static void render(Scene *scene) {
    ClipScreen *screen = (ClipScreen *)scene;
    const Ui *ui = &((Session *)scene->context)->app->ui;
    const Viewer *viewer = viewer_under(scene);
    draw_fill(ui->canvas, LAYER_PAINT, canvas_visible(ui->canvas), rgb(0x060818), rgb(0x14223E));
    canvas_flush(ui->canvas);
    widget_sheet(ui, box_around(vec2(CENTRE, 372), 920, 290));
    widget_heading(ui, vec2(CENTRE, 150), "CLIP", "A video with the game's sound and music", MINT);
    widget_name(ui, vec2(CENTRE, 276),
                screen->stage == CLIP_SAVED    ? "The clip is saved"
                : screen->stage == CLIP_FAILED ? "The clip was not saved"
                                               : say(ui, "From {start} to {end}",
                                                     format_tenths(viewer_loop_start(viewer)).text,
                                                     format_tenths(viewer_loop_end(viewer)).text)
                                                     .text,
                28, 860);
    if (screen->stage == CLIP_RENDERING)
        draw_progress(screen, ui);
    else
        widget_prose(ui, vec2(CENTRE, 362),
                     screen->stage == CLIP_SAVED    ? screen->path.text
                     : screen->stage == CLIP_FAILED ? screen->error.message
                                                    : "The viewer's marks choose the stretch. If "
                                                      "you hide the HUD there, the clip has none.",
                     PAPER, 840, 4);
    menu_draw_buttons(&screen->menu, scene, ui, MINT, true);
}

/* The screen is not an overlay, since drawing the run behind it would slow the clip down. */
const SceneType CLIP_SCREEN = {.name = "clip",
                               .size = sizeof(ClipScreen),
                               .enter = enter,
                               .act = act,
                               .update = update,
                               .render = render,
                               .exit = leave};
