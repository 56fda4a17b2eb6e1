#include "screens/screens.h"

#include "screens/online.h"
#include "screens/seats.h"
#include "ui/widgets.h"

/* The end of a run is left on screen this long before the results cover it. */
static const float LAST_LOOK_SECONDS = 1.3f;

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    seats_read_devices(session, true);
    gauges_act(session, action);
    if (session->over) return;
    if (action == ACTION_PANEL && session->watch)
        scenes_push(&session->app->scenes, &SANDBOX_SCREEN, session);
    pause_if_asked(session, action);
}

static bool capture(Scene *scene, Switch pressed) {
    return seats_welcome(scene->context, pressed);
}

static void update(Scene *scene, int64_t nanoseconds) {
    Session *session = scene->context;
    Scenes *scenes = &session->app->scenes;
    scene->lively = true;
    gauges_measure(session, nanoseconds);
    if (!run_status(session->drive->run).waiting || session->over)
        session_advance(session, nanoseconds);
    if (session->seconds_over >= LAST_LOOK_SECONDS && (session->ended || !session->launch.match))
        scenes_push(scenes, &RESULTS_SCREEN, session);
    else if (!session->over && run_status(session->drive->run).waiting)
        open_choice(session);
}

static void tend(Scene *scene) {
    Session *session = scene->context;
    if (session->launch.match) online_advance(session, !scene->covered);
    session_reload(session);
    audio_play_music(session->app->ui.audio,
                     session->launch.front->music(session_snapshot(session)));
}

static void render(Scene *scene) {
    const Session *session = scene->context;
    const Ui *ui = &session->app->ui;
    session_draw_world(session);
    if (!scene->covered) session_draw_hud(session);
    if (!scene->covered) gauges_draw(session);
    if (!scene->covered && !session->over && ui->devices->mouse_aims &&
        !session->launch.front->aims) {
        const Box window = canvas_visible(ui->canvas);
        WIDGET_PROMPTS(ui, vec2(window.x + window.width - 70, window.y + window.height - 28),
                       {ACTION_PAUSE, "Pause"});
    }
    if (session->launch.match && !scene->covered) online_draw(session);
    if (!session->watch) return;
    canvas_flush(ui->canvas);
    if (!scene->covered)
        widget_prompt(ui, vec2(52, 680), ACTION_PANEL,
                      "Sandbox  ·  Practice: files apply as you save them");
    if (session->refusal.size == 0) return;
    draw_pill(ui->canvas, (Box){52, 448, 330, 30}, 6, rgb(DANGER));
    draw_text(ui->canvas, vec2(217, 463), "Not applied; the old tables play on",
              (TextStyle){.size = 15, .colour = rgb(INK), .align = ALIGN_CENTRE});
    widget_problems(ui, (Box){52, 484, 810, 168}, bytes_as_text(&session->refusal), 0, 3);
}

static void leave(Scene *scene) {
    session_destroy(scene->context);
}

const SceneType RUN_SCREEN = {.name = "run",
                              .size = sizeof(Scene),
                              .act = act,
                              .capture = capture,
                              .update = update,
                              .tend = tend,
                              .render = render,
                              .exit = leave};
