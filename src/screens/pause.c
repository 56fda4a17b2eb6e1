/* The pause menu. Online, the run keeps going behind it. */
#include "screens/screens.h"

#include "app/hosting.h"
#include "screens/parts/retry_hold.h"
#include "screens/parts/seat_tabs.h"
#include "screens/question.h"
#include "session/seats.h"
#include "ui/menu.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;

typedef struct Pause {
    Scene scene;
    Menu menu;
    RetryHold retry;
    int page; /* The page of the inventory that is shown. */
} Pause;

void pause_if_asked(Session *session, Action action) {
    /* Losing the focus or a pad pauses only a live run. In the sandbox the player switches to an
     * editor, and wants to see the run continue. */
    const bool auto_pause =
        action == ACTION_AUTO_PAUSE && seats_played(session) && session->mode == SESSION_LIVE;
    /* Back pauses only from the keyboard, since a pad's B button is easy to press by accident. */
    const bool back = action == ACTION_BACK && session->app->devices.acted == KEYBOARD_DEVICE;
    if (action != ACTION_PAUSE && !back && !auto_pause) return;
    for (int seat = 0; seat < session_setup(session)->players; seat++)
        if (seat_acted(session, seat)) session->shown_seat = seat;
    autosave_summarise(&session->autosave);
    scenes_push(&session->app->scenes, &PAUSE_SCREEN, session);
}

static void resume(Scene *scene) {
    Session *session = scene->context;
    session_ignore_held_buttons(session);
    if (!session_status(session).waiting) session_count_down(session);
    scenes_pop(&session->app->scenes);
}

static void open_options(Scene *scene) {
    App *app = ((Session *)scene->context)->app;
    scenes_push(&app->scenes, &OPTIONS_SCREEN, app);
}

static const char ENDS_FOR_GOOD[] =
    "You keep what you have earned, but the run cannot be continued.";

static const char ENDS_FOR_ALL[] = "You are the host, so the run ends for everyone.",
                  GOES_ON[] = "The pilot takes your seat, and you can join again with the invite.";

static bool is_online_host(const Session *session) {
    return session->mode == SESSION_ONLINE && session->launch.match->hosts;
}

/* Picks among three questions: for a local run, for a host, and for a guest. */
static void ask_as_role(Session *session, const Question questions[3]) {
    ask(session->app,
        &questions[session->mode != SESSION_ONLINE ? 0
                   : is_online_host(session)       ? 1
                                                   : 2],
        session);
}

static void start_again(void *session) {
    open_run_again(session);
}

static void ask_to_start_again(Scene *scene) {
    static const Question START_AGAIN[] = {
        {"End the run?", ENDS_FOR_GOOD, "Back", "Start again", start_again},
        {"End the run?", ENDS_FOR_ALL, "Back", "Start again", start_again},
        {"Leave the run?", GOES_ON, "Back", "Start again", start_again}};
    ask_as_role(scene->context, START_AGAIN);
}

static void end_run(void *session) {
    Scenes *scenes = &((Session *)session)->app->scenes;
    scenes_pop(scenes);
    scenes_push(scenes, &RESULTS_SCREEN, session);
}

static void ask_to_end_run(Scene *scene) {
    static const Question END_RUN[] = {
        {"End the run?", ENDS_FOR_GOOD, "Back", "End the run", end_run},
        {"End the run?", ENDS_FOR_ALL, "Back", "End the run", end_run},
        {"Leave the run?", GOES_ON, "Back", "Leave the run", end_run}};
    ask_as_role(scene->context, END_RUN);
}

static void leave_for_title(void *session) {
    open_title(((Session *)session)->app);
}

static void leave_run(Scene *scene) {
    static const Question LEAVE = {"End the run?", ENDS_FOR_ALL, "Back", "End the run",
                                   leave_for_title};
    Session *session = scene->context;
    if (is_online_host(session))
        ask(session->app, &LEAVE, session);
    else
        leave_for_title(session);
}

static ShortString leave_label(const Scene *scene) {
    return short_string("%s", ((const Session *)scene->context)->autosave.can_continue
                                  ? "Save and leave"
                                  : "Back to the title");
}

static const Button BUTTONS[] = {
    {"Resume", resume, .shortcut = ACTION_BACK},  {"Options", .press = open_options},
    {"Start again", .press = ask_to_start_again}, {"End the run", .press = ask_to_end_run},
    {.relabel = leave_label, .press = leave_run},
};

static void enter(Scene *scene) {
    menu_add_buttons(&((Pause *)scene)->menu, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{CENTRE, 402}, .step = {0, 66}, .size = {320, 52}});
}

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    seat_tabs_act(session, action);
    retry_hold_act(&((Pause *)scene)->retry, session, action);
    if (action == ACTION_EXTRA && app_can_invite(session->app, session->launch.match))
        app_copy_invite(session->app, session->launch.match);
    if (action == ACTION_PANEL) ((Pause *)scene)->page++;
    menu_press(&((Pause *)scene)->menu, scene, &session->app->ui,
               action == ACTION_PAUSE ? ACTION_BACK : action);
}

static void update(Scene *scene, int64_t nanoseconds) {
    retry_hold_advance(&((Pause *)scene)->retry, scene->context, nanoseconds);
}

static bool capture(Scene *scene, InputCode pressed) {
    return seats_try_join(scene->context, pressed);
}

static const char *subtitle_of(const Session *session) {
    if (session->mode == SESSION_ONLINE) return "The run goes on for the others";
    return session->earns_rewards || session->launch.first_seat != SEAT_PLAYER
               ? session->launch.game_ui->tagline
               : "This run is practice";
}

static const char *extra_prompt(const Session *session) {
    if (session->mode == SESSION_ONLINE)
        return app_can_invite(session->app, session->launch.match) ? "Copy the invite" : NULL;
    return session->launch.game_ui->retries_quickly ? "Hold to start again" : NULL;
}

static void render(Scene *scene) {
    if (scene->covered) return;
    const Session *session = scene->context;
    const GameUi *game_ui = session->launch.game_ui;
    const Ui *ui = &session->app->ui;
    const Menu *menu = &((Pause *)scene)->menu;
    widget_dim(ui, ease_out(scene->age, 0.15f));
    game_ui->draw_summary(ui, session_snapshot(session), session->shown_seat,
                          ((Pause *)scene)->page);
    widget_heading(ui, vec2(CENTRE, 156), session->mode == SESSION_ONLINE ? "ONLINE" : "PAUSED",
                   subtitle_of(session), game_ui->accent);
    seat_tabs_draw(session, vec2(CENTRE, 76));
    menu_draw_buttons(menu, scene, ui, game_ui->accent, true);
    WIDGET_PROMPTS(ui, vec2(CENTRE, 610), {ACTION_CONFIRM, "Select"}, {ACTION_BACK, "Resume"},
                   {ACTION_EXTRA, extra_prompt(session)});
    retry_hold_draw(&((Pause *)scene)->retry, ui);
}

static bool rehearse(void *session, int sample) {
    if (sample > 0) return false;
    Pause pause = {.scene = {.context = session, .age = 1}};
    enter(&pause.scene);
    render(&pause.scene);
    return true;
}

const SceneType PAUSE_SCREEN = {.name = "pause",
                                .size = sizeof(Pause),
                                .overlay = true,
                                .enter = enter,
                                .act = act,
                                .capture = capture,
                                .update = update,
                                .render = render,
                                .rehearse = rehearse};
