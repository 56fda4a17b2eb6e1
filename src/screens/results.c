/* The results screen, shown when a run ends. The game draws its body through
 * GameUi.draw_results. */
#include "screens/screens.h"

#include <inttypes.h>

#include "driver/setup_code.h"
#include "screens/parts/race_draw.h"
#include "screens/parts/seat_tabs.h"
#include "ui/menu.h"
#include "ui/widgets.h"

typedef struct Results {
    Scene scene;
    Menu menu;
    Bytes code;
    bool copied;
    /* After a race its chart is shown first, and the run's own figures on request. */
    bool hides_race;
} Results;

static void retry(Scene *scene) {
    open_run_again(scene->context);
}

static ShortString retry_label(const Scene *scene) {
    const Session *session = scene->context;
    return short_string("%s", session->mode == SESSION_REPLAY        ? "Watch again"
                              : session->origin == ORIGIN_TAKEN_OVER ? "Practise again"
                              : session->race                        ? "Race again"
                                                                     : "Try again");
}

static bool has_replay(const Scene *scene) {
    return ((const Session *)scene->context)->mode != SESSION_SANDBOX;
}

static bool can_watch(const Scene *scene) {
    return has_replay(scene) && ((const Session *)scene->context)->mode != SESSION_REPLAY;
}

/* A code gives a run under the latest rules, so a run under older ones has none. */
static bool has_code(const Scene *scene) {
    return ((const Results *)scene)->code.size > 0;
}

static void watch(Scene *scene) {
    watch_run(scene->context);
}

static void play_same_seed(Scene *scene) {
    open_same_seed(scene->context);
}

static void race_this_run(Scene *scene) {
    const Session *session = scene->context;
    choose_rival(session->app, replay_of_session(session));
}

static void practise(Scene *scene) {
    const GameTime from = session_status(scene->context).clock.now - 10 * (GameTime)SECOND;
    open_practice(scene->context, moment_of_time(from > 0 ? from : 0));
}

static void turn_page(Scene *scene) {
    ((Results *)scene)->hides_race ^= true;
}

static ShortString page_label(const Scene *scene) {
    return short_string("%s",
                        ((const Results *)scene)->hides_race ? "Show the race" : "Show the run");
}

static void go_back(Scene *scene) {
    const Session *session = scene->context;
    if (session->mode == SESSION_REPLAY)
        scenes_pop(&session->app->scenes);
    else
        replace_screens(session->app, session->launch.game_ui->menus[0]);
}

static ShortString back_label(const Scene *scene) {
    return short_string("%s", ((const Session *)scene->context)->mode == SESSION_REPLAY
                                  ? "Back"
                                  : "Choose another run");
}

static void copy_code(Scene *scene) {
    desktop_set_clipboard(bytes_as_text(&((Results *)scene)->code));
    ((Results *)scene)->copied = true;
}

static ShortString copy_label(const Scene *scene) {
    return short_string("%s", ((const Results *)scene)->copied ? "Copied" : "Copy the code");
}

static void open_shop(Scene *scene) {
    const Session *session = scene->context;
    replace_screens(session->app, session->launch.game_ui->career->shop);
}

/* Returns false if there is no level to go on to. */
static bool find_next_level(Session *session, Launch *launch) {
    *launch = session->launch;
    const bool chooses = session->mode == SESSION_LIVE || (launch->match && launch->match->hosts);
    return launch->game_ui->next_level && chooses && !launch->replay && !launch->basis &&
           launch->game_ui->next_level(session, launch);
}

static void open_next_level(Scene *scene) {
    Session *session = scene->context;
    Launch launch;
    if (!find_next_level(session, &launch)) return;
    if (launch.match)
        reopen_lobby(session, launch);
    else
        start_run(session->app, &launch);
}

static const Button SHOP = {"Shop", open_shop, .shortcut = ACTION_PANEL},
                    NEXT_LEVEL = {"Next level", open_next_level, .shortcut = ACTION_PANEL};
static const Button BUTTONS[] = {
    {.relabel = retry_label, .press = retry, .shortcut = ACTION_EXTRA},
    {.relabel = back_label, .press = go_back, .shortcut = ACTION_BACK},
    {.relabel = copy_label, .press = copy_code, .is_enabled = has_code},
};

static const Button REPLAY_BUTTONS[] = {
    {"Watch", watch, .is_enabled = can_watch},
    {"Same seed", play_same_seed, .is_enabled = has_replay},
    {"Race this run", race_this_run, ACTION_RACE, .is_enabled = has_replay},
    {"Practise the last ten seconds", practise, .is_enabled = has_replay},
};
static const Button PAGE = {.relabel = page_label, .press = turn_page, .accent = GHOST};

/* The shop or the next level comes last, where there is one. */
static void lay_out(Results *results, Session *session) {
    const CareerType *career = session->launch.game_ui->career;
    Launch next;
    const Button *last = career->shop && session->mode != SESSION_REPLAY ? &SHOP
                         : find_next_level(session, &next)               ? &NEXT_LEVEL
                                                                         : NULL;
    ButtonLayout layout = {
        {PAGE_WIDTH / 2.0f - (last ? 144.0f : 0), 628}, .step = {288, 0}, .size = {276, 44}};
    if (session_setup(session)->rules_version == RULES_VERSION_LATEST)
        setup_code_write(session->launch.game_ui->game, session_tables(session),
                         session_setup(session), &results->code);
    menu_add_buttons(&results->menu, BUTTONS, COUNT_OF(BUTTONS), layout);
    layout.centre.x += 2 * layout.step.x;
    if (last) menu_add_buttons(&results->menu, last, 1, layout);
    if (last == &NEXT_LEVEL && session_status(session).outcome == OUTCOME_WON)
        results->menu.focus = COUNT_OF(BUTTONS);
    menu_add_buttons(&results->menu, REPLAY_BUTTONS, COUNT_OF(REPLAY_BUTTONS),
                     (ButtonLayout){{PAGE_WIDTH / 2.0f, 673}, .step = {288, 0}, .size = {276, 34}});
    if (session->race)
        menu_add_buttons(&results->menu, &PAGE, 1, (ButtonLayout){{1115, 90}, .size = {190, 34}});
}

static void enter(Scene *scene) {
    session_end(scene->context);
    lay_out((Results *)scene, scene->context);
}

static void leave(Scene *scene) {
    bytes_release(&((Results *)scene)->code);
}

static void act(Scene *scene, Action action) {
    Session *session = scene->context;
    if (scene->age < INPUT_GUARD_SECONDS) return;
    seat_tabs_act(session, action);
    menu_press(&((Results *)scene)->menu, scene, &session->app->ui, action);
}

static void update(Scene *scene, int64_t nanoseconds) {
    session_advance(scene->context, nanoseconds);
}

static void draw_code(const Ui *ui, const char *code) {
    const char *label = "A friend plays this same run with the code";
    const TextStyle plain = {.size = 14, .colour = rgb(MIST), .face = FACE_MEDIUM},
                    bold = {.size = 15, .colour = rgb(CREAM), .tracking = 1.5f, .room = 800};
    const float before = text_width(ui->canvas, label, plain) + 14,
                left =
                    (PAGE_WIDTH - before - min_f(text_width(ui->canvas, code, bold), bold.room)) /
                    2;
    draw_text(ui->canvas, vec2(left, 706), label, plain);
    draw_text(ui->canvas, vec2(left + before, 706), code, bold);
}

static ShortString headline_of(const Session *session) {
    const Ui *ui = &session->app->ui;
    /* A lone player's best score may stand on another board, such as that of an older release. */
    const bool best = session->rank == 1 && (session_setup(session)->players > 1 ||
                                             session_status(session).score > session->best_score);
    const ShortString headline =
        session_is_practice(session) ? short_string("Practice: it earns nothing")
        : best                       ? short_string("A new best score!")
        : session->rank ? say(ui, "Number {rank} in the high scores", NUMBER_TEXT(session->rank))
                        : short_string("%s", session->launch.game_ui->game->name);
    return session_flags(session) & REPLAY_ASSIST ? say(ui, "{news}  ·  slowed", headline.text)
                                                  : headline;
}

static void draw_ending(Scene *scene, Outcome outcome) {
    const Session *session = scene->context;
    const GameUi *game_ui = session->launch.game_ui;
    const Ui *ui = &session->app->ui;
    const Menu *menu = &((Results *)scene)->menu;
    widget_dim(ui, ease_out(scene->age, 0.3f));
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 52), game_ui->endings[outcome],
                   say(ui, "{news}  ·  seed {seed}", headline_of(session).text,
                       short_string("%" PRIu64, session_setup(session)->seed).text)
                       .text,
                   outcome == OUTCOME_DEAD ? 0xFF6FA5 : game_ui->accent);
    (session->race && !((Results *)scene)->hides_race ? race_draw_results : game_ui->draw_results)(
        session, (Box){70, 118, 1140, 476});
    if (has_code(scene)) draw_code(ui, bytes_as_text(&((Results *)scene)->code));
    menu_draw_buttons(menu, scene, ui, game_ui->accent, true);
}

static void render(Scene *scene) {
    if (scene->covered) return;
    draw_ending(scene, session_status(scene->context).outcome);
}

/* There is a sample for each outcome. */
static bool rehearse(void *context, int sample) {
    Session *session = context;
    if (sample > OUTCOME_OVER) return false;
    if (!session->launch.game_ui->endings[sample]) return true;
    Results results = {.scene = {.context = context, .age = 1}};
    lay_out(&results, session);
    draw_ending(&results.scene, (Outcome)sample);
    leave(&results.scene);
    return true;
}

const SceneType RESULTS_SCREEN = {.name = "results",
                                  .size = sizeof(Results),
                                  .overlay = true,
                                  .enter = enter,
                                  .act = act,
                                  .update = update,
                                  .render = render,
                                  .exit = leave,
                                  .rehearse = rehearse};
