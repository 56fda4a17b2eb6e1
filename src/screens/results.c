#include "screens/screens.h"

#include <inttypes.h>

#include "driver/setup_code.h"
#include "screens/seats.h"
#include "ui/menu.h"
#include "ui/widgets.h"

enum { RETRY, LEAVE, COPY };

typedef struct Results {
    Scene scene;
    Menu menu;
    Bytes code;
    bool copied;
} Results;

static const SceneType *menu_of(const Session *session) {
    return drive_replay(session->drive) ? NULL : session->launch.front->menus[0];
}

static void enter(Scene *scene) {
    Results *results = (Results *)scene;
    const Run *run = ((Session *)scene->context)->drive->run;
    session_end(scene->context);
    setup_code_write(run->game, run->tables, &run->setup, &results->code);
    for (int i = RETRY; i <= COPY; i++)
        menu_add(&results->menu, box_around(vec2(380 + 260 * (float)i, 662), 240, 48));
}

static void leave(Scene *scene) {
    bytes_release(&((Results *)scene)->code);
}

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    if (scene->age < DEAF_SECONDS) return;
    seats_turn_page(session, action);
    const int item = action == ACTION_EXTRA ? RETRY
                     : action == ACTION_BACK
                         ? LEAVE
                         : menu_act(&((Results *)scene)->menu, &session->app->ui, action);
    if (item == RETRY) open_run_again(session);
    if (item == COPY) {
        desktop_copy(bytes_as_text(&((Results *)scene)->code));
        ((Results *)scene)->copied = true;
    }
    if (item == LEAVE && menu_of(session))
        open_alone(session->app, menu_of(session));
    else if (item == LEAVE)
        scenes_pop(&session->app->scenes);
}

static void update(Scene *scene, int64_t nanoseconds) {
    session_advance(scene->context, nanoseconds);
}

static void draw_code(const Ui *ui, const char *code) {
    const char *label = "A friend plays this same run with the code";
    const TextStyle plain = {.size = 14, .colour = rgb(MIST), .face = FACE_MEDIUM},
                    bold = {.size = 17, .colour = rgb(CREAM), .tracking = 1.5f, .room = 800};
    const float before = text_width(ui->canvas, label, plain) + 14,
                left =
                    (PAGE_WIDTH - before - min_f(text_width(ui->canvas, code, bold), bold.room)) /
                    2;
    draw_text(ui->canvas, vec2(left, 616), label, plain);
    draw_text(ui->canvas, vec2(left + before, 616), code, bold);
}

static Words news_of(const Session *session) {
    const Ui *ui = &session->app->ui;
    const Words news = session->rank == 1 ? words("A new best score!")
                       : session->rank
                           ? say(ui, "Number {rank} in the high scores", FIGURE(session->rank))
                           : words("%s", session->launch.front->game->name);
    return session->drive->recorder.marks & MARK_ASSIST ? say(ui, "{news}  ·  slowed", news.text)
                                                        : news;
}

static void render(Scene *scene) {
    const Session *session = scene->context;
    const Front *front = session->launch.front;
    const Run *run = session->drive->run;
    const Ui *ui = &session->app->ui;
    const Menu *menu = &((Results *)scene)->menu;
    const Outcome outcome = run_status(run).outcome;
    widget_veil(ui, ease_out(scene->age, 0.3f));
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 52), front->endings[outcome],
                   say(ui, "{news}  ·  seed {seed}", news_of(session).text,
                       words("%" PRIu64, run->setup.seed).text)
                       .text,
                   outcome == OUTCOME_DEAD ? 0xFF6FA5 : front->accent);
    front->draw_results(session, (Box){70, 118, 1140, 476});
    draw_code(ui, bytes_as_text(&((Results *)scene)->code));
    widget_button(ui, menu->boxes[COPY], ((Results *)scene)->copied ? "Copied" : "Copy the code",
                  menu->focus == COPY, front->accent);
    widget_button(ui, menu->boxes[RETRY],
                  session->launch.replay && !session->continued ? "Watch again" : "Try again",
                  menu->focus == RETRY, front->accent);
    widget_button(ui, menu->boxes[LEAVE], menu_of(session) ? "Choose another run" : "Back",
                  menu->focus == LEAVE, front->accent);
}

const SceneType RESULTS_SCREEN = {.name = "results",
                                  .size = sizeof(Results),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .update = update,
                                  .render = render,
                                  .exit = leave};
