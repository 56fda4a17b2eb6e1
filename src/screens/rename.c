/* The screens for naming `app->chosen_run`, and for choosing the player's own name. Their context
 * is the App. */
#include "screens/screens.h"

#include "profile/settings.h"
#include "screens/parts/run_file.h"
#include "ui/keypad.h"
#include "ui/widgets.h"

enum { MAX_TITLE_LENGTH = 60, MAX_PLAYER_NAME_LENGTH = 30 };

typedef struct Rename {
    Scene scene;
    Keypad keypad;
    ShortString name;
} Rename;

static bool names_player(const Scene *scene) {
    return scene->type == &PLAYER_NAME_SCREEN;
}

static void edit(Scene *scene, const char *text) {
    keypad_edit(&((Rename *)scene)->name, text,
                names_player(scene) ? MAX_PLAYER_NAME_LENGTH : MAX_TITLE_LENGTH);
}

static RunInfo *run_of(App *app) {
    return archive_find(&app->profile.archive, app->chosen_run.text);
}

static void go_back(Scene *scene) {
    scenes_pop(&((App *)scene->context)->scenes);
}

static void save(Scene *scene) {
    App *app = scene->context;
    RunInfo *run = run_of(app);
    if (names_player(scene)) {
        settings_set_player_name(&app->profile, ((Rename *)scene)->name.text);
        app->options.name = NULL;
    } else if (run) {
        run->name = ((Rename *)scene)->name;
        run->kept = 1;
        archive_save(&app->profile.archive, run);
        run_file_retitle(app, run);
    }
    go_back(scene);
}

static void erase(Scene *scene) {
    edit(scene, "\b");
}

static const Button BUTTONS[] = {
    {"Save", .press = save},
    {"Erase", erase, .shortcut = ACTION_EXTRA},
    {"Back", go_back, .shortcut = ACTION_BACK},
};

static void enter(Scene *scene) {
    Rename *screen = (Rename *)scene;
    screen->keypad = (Keypad){.letters = "1234567890abcdefghijklmnopqrstuvwxyz-!? ",
                              .buttons = BUTTONS,
                              .button_count = COUNT_OF(BUTTONS)};
    keypad_lay_out(&screen->keypad, 10);
    if (names_player(scene))
        screen->name = short_string("%s", settings_player_name(&((App *)scene->context)->profile));
    else if (run_of(scene->context))
        screen->name = run_of(scene->context)->name;
}

static void type(Scene *scene, const char *text) {
    edit(scene, text);
    keypad_focus_first_button(&((Rename *)scene)->keypad);
}

static void act(Scene *scene, Action action) {
    Rename *screen = (Rename *)scene;
    App *app = scene->context;
    edit(scene, keypad_act(&screen->keypad, scene, &app->ui, action).text);
}

static void render(Scene *scene) {
    const Rename *screen = (Rename *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    widget_dim(ui, 1.1f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 72), names_player(scene) ? "YOUR NAME" : "RENAME",
                   names_player(scene) ? "Your replays carry it, and friends see it on your ghost"
                                       : "Naming a replay also keeps it",
                   MINT);
    keypad_draw(&screen->keypad, scene, ui, screen->name.text);
}

const SceneType RENAME_SCREEN = {.name = "rename",
                                 .size = sizeof(Rename),
                                 .overlay = true,
                                 .enter = enter,
                                 .act = act,
                                 .type = type,
                                 .render = render};

const SceneType PLAYER_NAME_SCREEN = {.name = "player-name",
                                      .size = sizeof(Rename),
                                      .overlay = true,
                                      .enter = enter,
                                      .act = act,
                                      .type = type,
                                      .render = render};
