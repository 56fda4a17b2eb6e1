/* The choice of whom to race on a replay's setup. Its context is the App. */
#include "screens/screens.h"

#include "profile/leaderboard.h"
#include "screens/registry.h"
#include "session/run_info.h"
#include "ui/menu.h"
#include "ui/widgets.h"

static const float CENTRE = PAGE_WIDTH / 2.0f;

typedef struct Rivals {
    Scene scene;
    Menu menu;
    Replay *basis; /* Owned until a race starts. */
    RunInfo best;  /* The top of the basis's leaderboard. Its id is empty if there is none. */
} Rivals;

void choose_rival(App *app, Replay *basis) {
    if (basis) ((Rivals *)scenes_push(&app->scenes, &RIVALS_SCREEN, app))->basis = basis;
}

static void race(Scene *scene, Rival rival, Skill skill) {
    Rivals *screen = (Rivals *)scene;
    const Launch launch = {.game_ui = game_ui_of(screen->basis->game),
                           .basis = screen->basis,
                           .rival = rival,
                           .rival_skill = skill};
    if (start_run(scene->context, &launch)) screen->basis = NULL;
}

static void race_replay(Scene *scene) {
    race(scene, RIVAL_REPLAY, SKILL_EXPERT);
}

static void race_best(Scene *scene) {
    Replay *best = replay_of_run(scene->context, &((Rivals *)scene)->best);
    if (best) start_on_basis(scene->context, best, RIVAL_REPLAY, SKILL_EXPERT);
}

static bool has_best(const Scene *scene) {
    return *((const Rivals *)scene)->best.id.text;
}

static void race_novice(Scene *scene) {
    race(scene, RIVAL_PILOT, SKILL_NOVICE);
}

static void race_average(Scene *scene) {
    race(scene, RIVAL_PILOT, SKILL_AVERAGE);
}

static void race_expert(Scene *scene) {
    race(scene, RIVAL_PILOT, SKILL_EXPERT);
}

static void go_back(Scene *scene) {
    scenes_pop(&((App *)scene->context)->scenes);
}

static const Button BUTTONS[] = {
    {"This run", .press = race_replay},     {"Your best", race_best, .is_enabled = has_best},
    {"Novice pilot", .press = race_novice}, {"Average pilot", .press = race_average},
    {"Expert pilot", .press = race_expert}, {"Back", go_back, .shortcut = ACTION_BACK},
};

static void enter(Scene *scene) {
    Rivals *screen = (Rivals *)scene;
    const Replay *basis = screen->basis;
    const RunInfo *board[LEADERBOARD_LENGTH];
    RunInfo kind = {0};
    run_info_set_board(&kind, game_ui_of(basis->game), basis->tables, &basis->setup);
    if (leaderboard_list(&((App *)scene->context)->profile.archive, &kind, board))
        screen->best = *board[0];
    menu_add_buttons(&screen->menu, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{CENTRE - 200, 392}, .step = {0, 62}, .size = {280, 50}});
}

static void leave(Scene *scene) {
    replay_destroy(((Rivals *)scene)->basis);
}

static void act(Scene *scene, Action action) {
    menu_press(&((Rivals *)scene)->menu, scene, &((App *)scene->context)->ui, action);
}

static ShortString score_line(const Ui *ui, const char *name, int64_t score, int64_t seconds) {
    return say(ui, "{name}: {score} in {time}", name, NUMBER_TEXT(score),
               format_clock((double)seconds).text);
}

static void render(Scene *scene) {
    const Rivals *screen = (Rivals *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    const Replay *basis = screen->basis;
    const ReplayClaim claim = replay_claim(basis);
    const ShortString notes[] = {
        basis->result.data ? score_line(ui, ghost_name(basis), claim.score, claim.length / SECOND)
                           : short_string("An unfinished run"),
        has_best(scene)
            ? score_line(ui, "On its own seed", screen->best.score, screen->best.seconds)
            : short_string("You have no high score of this kind yet"),
        short_string("Slow to react, and misses much"), short_string("Has a person's reflexes"),
        short_string("Has no limits")};
    widget_dim(ui, 1.1f);
    widget_sheet(ui, box_around(vec2(CENTRE, 392), 740, 410));
    widget_heading(ui, vec2(CENTRE, 112), "RACE A GHOST",
                   "You start from the same seed and setup, and the higher score wins", GHOST);
    menu_draw_buttons(&screen->menu, scene, ui, GHOST, true);
    for (int i = 0; i < COUNT_OF(notes); i++)
        draw_text(ui->canvas, vec2(CENTRE - 36, box_centre(screen->menu.boxes[i]).y), notes[i].text,
                  (TextStyle){.size = 16,
                              .colour = rgb(i == screen->menu.focus ? WHITE : MIST),
                              .face = FACE_MEDIUM,
                              .room = 380});
}

const SceneType RIVALS_SCREEN = {.name = "rivals",
                                 .size = sizeof(Rivals),
                                 .overlay = true,
                                 .enter = enter,
                                 .act = act,
                                 .render = render,
                                 .exit = leave};
