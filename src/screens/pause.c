#include "screens/screens.h"

#include "screens/seats.h"
#include "ui/menu.h"
#include "ui/widgets.h"

enum { RESUME, OPTIONS, RESTART, END_RUN, TO_TITLE, ITEM_COUNT };

static const float CENTRE = PAGE_WIDTH / 2.0f;

typedef struct Pause {
    Scene scene;
    Menu menu;
} Pause;

void pause_if_asked(Session *session, Action action) {
    /* In practice the player leaves for an editor, and wants to see the run go on. */
    const bool left_alone = action == ACTION_LEFT_ALONE && session_is_played(session) &&
                            !session->watch && !session->launch.match;
    /* A pad's B lies under the thumb in play, so only the keyboard's way back pauses. */
    const bool back = action == ACTION_BACK && session->app->devices.acted == KEYBOARD_DEVICE;
    if (action != ACTION_PAUSE && !back && !left_alone) return;
    for (int seat = 0; seat < session->drive->run->setup.players; seat++)
        if (seat_acted(session, seat)) session->looked_at = seat;
    scenes_push(&session->app->scenes, &PAUSE_SCREEN, session);
}

static void enter(Scene *scene) {
    for (int i = 0; i < ITEM_COUNT; i++)
        menu_add(&((Pause *)scene)->menu, box_around(vec2(CENTRE, 270 + 66 * (float)i), 320, 52));
}

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    App *app = session->app;
    const bool dismissed = action == ACTION_BACK || action == ACTION_PAUSE;
    seats_turn_page(session, action);
    if (dismissed) ui_back(&app->ui);
    switch (dismissed ? RESUME : menu_act(&((Pause *)scene)->menu, &app->ui, action)) {
    case RESUME:
        session_ignore_held_buttons(session);
        scenes_pop(&app->scenes);
        break;
    case OPTIONS: scenes_push(&app->scenes, &OPTIONS_SCREEN, app); break;
    case RESTART: open_run_again(session); break;
    case END_RUN:
        scenes_pop(&app->scenes);
        scenes_push(&app->scenes, &RESULTS_SCREEN, session);
        break;
    case TO_TITLE: open_title(app); break;
    default: break;
    }
}

static bool capture(Scene *scene, Switch pressed) {
    return seats_welcome(scene->context, pressed);
}

static const char *subtitle_of(const Session *session) {
    if (session->launch.match) return "The run goes on for the others";
    return session->counts || session->launch.first_seat != SEAT_PLAYER
               ? session->launch.front->tagline
               : "This run is practice";
}

static void render(Scene *scene) {
    static const char *const LABELS[ITEM_COUNT] = {"Resume", "Options", "Start again",
                                                   "End the run", "Back to the title"};
    if (scene->covered) return;
    const Session *session = scene->context;
    const Front *front = session->launch.front;
    const Ui *ui = &session->app->ui;
    const Menu *menu = &((Pause *)scene)->menu;
    widget_veil(ui, ease_out(scene->age, 0.15f));
    front->draw_summary(ui, session_snapshot(session), session->looked_at);
    widget_heading(ui, vec2(CENTRE, 156), session->launch.match ? "ONLINE" : "PAUSED",
                   subtitle_of(session), front->accent);
    seats_draw_tabs(session, vec2(CENTRE, 76));
    for (int i = 0; i < ITEM_COUNT; i++)
        widget_button(ui, menu->boxes[i],
                      i == TO_TITLE && session->tape.can_continue ? "Save and leave" : LABELS[i],
                      i == menu->focus, front->accent);
    WIDGET_PROMPTS(ui, vec2(CENTRE, 610), {ACTION_CONFIRM, "Select"}, {ACTION_BACK, "Resume"});
}

const SceneType PAUSE_SCREEN = {.name = "pause",
                                .size = sizeof(Pause),
                                .overlay = true,
                                .enter = enter,
                                .act = act,
                                .capture = capture,
                                .render = render};
