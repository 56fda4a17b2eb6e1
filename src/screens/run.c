#include "screens/run.h"

#include "screens/parts/countdown.h"
#include "screens/parts/monitor_panels.h"
#include "screens/parts/problem_list.h"
#include "screens/parts/session_draw.h"
#include "screens/screens.h"
#include "session/online.h"
#include "session/sandbox.h"
#include "session/seats.h"
#include "ui/widgets.h"

/* The end of a run is left on screen this long before the results cover it. */
static const float RESULTS_DELAY_SECONDS = 1.3f;

static float results_delay(const Session *session) {
    const bool won = session_status(session).outcome == OUTCOME_WON;
    return max_f(RESULTS_DELAY_SECONDS, won ? session->launch.game_ui->view->victory_seconds : 0);
}

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    seats_read_devices(session, session->countdown <= 0);
    debug_overlay_act(session, action);
    retry_hold_act(&((RunScreen *)scene)->retry, session, action);
    /* A long celebration can be cut short, though not by a press that was meant for the fight. */
    if (action == ACTION_PAUSE && session->seconds_over >= RESULTS_DELAY_SECONDS)
        session->seconds_over = INFINITY;
    if (session->over) return;
    if (action == ACTION_PANEL && session->mode == SESSION_SANDBOX)
        scenes_push(&session->app->scenes, &SANDBOX_SCREEN, session);
    pause_if_asked(session, action);
}

static bool capture(Scene *scene, InputCode pressed) {
    return seats_try_join(scene->context, pressed);
}

/* Whether a player is using the mouse to play. In a game without aiming, that lasts from a click
 * until the player moves in another way, so that a mouse that was only nudged stays free. */
static bool is_played_by_mouse(const Session *session, bool was_before) {
    const Devices *devices = &session->app->devices;
    for (int seat = 0; seat < session_setup(session)->players; seat++) {
        const Device device = session->launch.devices[seat];
        if (!seat_is_local_player(session, seat) || !devices_aim_by_mouse(devices, device))
            continue;
        return session->launch.game_ui->aims ||
               (vec2_is_zero(devices_stick(devices, device, CONTROL_MOVE)) &&
                (was_before || devices_held(devices, device, CONTROL_FIRE)));
    }
    return false;
}

static void update(Scene *scene, int64_t nanoseconds) {
    Session *session = scene->context;
    Scenes *scenes = &session->app->scenes;
    scene->wants_full_rate = true;
    if (online_is_catching_up(session) && !session->over) return;
    if (retry_hold_advance(&((RunScreen *)scene)->retry, session, nanoseconds)) return;
    debug_overlay_measure(&((RunScreen *)scene)->overlay, session, nanoseconds);
    if (!session->over && !session_status(session).waiting)
        rehearsal_advance(&((RunScreen *)scene)->rehearsal, session);
    if (!session_status(session).waiting && countdown_advance(session, nanoseconds)) return;
    if (!session_status(session).waiting || session->over) session_advance(session, nanoseconds);
    /* In the sandbox the player goes back and forth to an editor while the run goes on. */
    scene->confines_pointer = !session->over && session->mode != SESSION_SANDBOX &&
                              is_played_by_mouse(session, scene->confines_pointer);
    hints_advance(&((RunScreen *)scene)->hints, session, (float)nanoseconds / 1e9f);
    if (session->seconds_over >= results_delay(session) &&
        (session->ended || session->mode != SESSION_ONLINE))
        scenes_push(scenes, &RESULTS_SCREEN, session);
    else if (session_holds_choice(session))
        session_after_ticks(session, nanoseconds, 100);
    else if (!session->over && session_status(session).waiting)
        open_choice(session);
}

static void update_always(Scene *scene) {
    Session *session = scene->context;
    if (session->mode == SESSION_ONLINE) {
        online_advance(session, !scene->covered);
        if (session->launch.match->disconnect && session->app->options.scripted)
            scenes_clear(&session->app->scenes);
    }
    if (session->mode == SESSION_SANDBOX) sandbox_reload(session);
    audio_play_music(session->app->ui.audio,
                     session->launch.game_ui->music(session_snapshot(session)));
}

/* Both games' HUDs leave the window's right side free, below the readouts at its top. A party's
 * panels and the F3 panel are there, so the column then stands further in. */
static void draw_sandbox_column(const Session *session) {
    const Ui *ui = &session->app->ui;
    const Box window = canvas_visible(ui->canvas);
    const float hud_scale = max_f(ui->canvas->display.interface_scale, 1),
                inset = session_setup(session)->players > 1 || session->app->debug_level
                            ? 292 * hud_scale
                            : 12;
    const Box hint = {window.x + window.width - inset - MONITOR_PANEL_WIDTH,
                      window.y + 138 * hud_scale, MONITOR_PANEL_WIDTH, 38};
    canvas_flush(ui->canvas);
    draw_pill(ui->canvas, hint, 10, rgba(INK, 0.6f));
    ui_add_hotspot(ui, hint, ACTION_PANEL);
    const float left =
        hint.x + 18 + widget_key(ui, vec2(hint.x + 8, box_centre(hint).y), ACTION_PANEL);
    draw_paragraph(ui->canvas, vec2(left, box_centre(hint).y),
                   "Sandbox  ·  Practice: files apply as you save them",
                   (TextStyle){.size = 12,
                               .colour = rgb(MIST),
                               .face = FACE_MEDIUM,
                               .room = hint.x + hint.width - 8 - left},
                   2);
    monitor_panels_draw(session, vec2(hint.x + hint.width, hint.y + hint.height + 6), false);
}

static void draw_interface(const RunScreen *screen, const Session *session) {
    const Ui *ui = &session->app->ui;
    session_draw_hud(session);
    if (!session->over) hints_draw(&screen->hints, session);
    debug_overlay_draw(&screen->overlay, session);
    countdown_draw(session);
    retry_hold_draw(&screen->retry, ui);
    if (!session->over && ui->devices->mouse_aims && !session->launch.game_ui->aims) {
        const Box window = canvas_visible(ui->canvas);
        WIDGET_PROMPTS(ui, vec2(window.x + window.width - 70, window.y + window.height - 28),
                       {ACTION_PAUSE, "Pause"});
    }
    if (session->mode == SESSION_ONLINE) session_draw_waiting(session);
    if (session->mode == SESSION_SANDBOX) draw_sandbox_column(session);
}

static void draw_reload_error(const Ui *ui, const char *problems) {
    canvas_flush(ui->canvas);
    draw_pill(ui->canvas, (Box){52, 448, 330, 30}, 6, rgb(DANGER));
    draw_text(ui->canvas, vec2(217, 463), "Not applied; the old tables play on",
              (TextStyle){.size = 15, .colour = rgb(INK), .align = ALIGN_CENTRE});
    problem_list_draw(ui, (Box){52, 484, 810, 168}, problems, "", 0, 3);
}

static void draw_catching_up(const Session *session) {
    session_draw_progress(session, "JOINING THE RUN",
                          "The pilot holds your seat until you are level",
                          match_share_caught_up(session->launch.match));
    WIDGET_PROMPTS(&session->app->ui, vec2(PAGE_WIDTH / 2.0f, 666), {ACTION_PAUSE, "Menu"});
}

static void render(Scene *scene) {
    const Session *session = scene->context;
    if (online_is_catching_up(session)) {
        if (!scene->covered) draw_catching_up(session);
        return;
    }
    session_draw_world(session);
    if (!scene->covered) draw_interface((RunScreen *)scene, session);
    if (session->reload_error.size > 0)
        draw_reload_error(&session->app->ui, bytes_as_text(&session->reload_error));
}

static void leave(Scene *scene) {
    session_destroy(scene->context);
}

const SceneType RUN_SCREEN = {.name = "run",
                              .size = sizeof(RunScreen),
                              .shows_hud = true,
                              .act = act,
                              .capture = capture,
                              .update = update,
                              .update_always = update_always,
                              .render = render,
                              .exit = leave};
