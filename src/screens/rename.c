/* The screen for naming a recorded run. Its context is the App, and it renames
 * `app->chosen_run`. */
#include "screens/screens.h"

#include "ui/keypad.h"
#include "ui/widgets.h"

enum { MAX_NAME_LENGTH = 60 };

typedef struct Rename {
    Scene scene;
    Keypad keypad;
    ShortString name;
} Rename;

static RunInfo *run_of(App *app) {
    return archive_find(&app->profile.archive, app->chosen_run.text);
}

static void go_back(Scene *scene) {
    scenes_pop(&((App *)scene->context)->scenes);
}

static void save(Scene *scene) {
    App *app = scene->context;
    RunInfo *run = run_of(app);
    if (run) {
        run->name = ((Rename *)scene)->name;
        run->kept = 1;
        archive_save(&app->profile.archive, run);
    }
    go_back(scene);
}

static void erase(Scene *scene) {
    keypad_edit(&((Rename *)scene)->name, "\b", MAX_NAME_LENGTH);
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
    if (run_of(scene->context)) screen->name = run_of(scene->context)->name;
}

static void type(Scene *scene, const char *text) {
    keypad_edit(&((Rename *)scene)->name, text, MAX_NAME_LENGTH);
    keypad_focus_first_button(&((Rename *)scene)->keypad);
}

static void act(Scene *scene, Action action) {
    Rename *screen = (Rename *)scene;
    App *app = scene->context;
    keypad_edit(&screen->name, keypad_act(&screen->keypad, scene, &app->ui, action).text,
                MAX_NAME_LENGTH);
}

static void render(Scene *scene) {
    const Rename *screen = (Rename *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    widget_dim(ui, 1.1f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 72), "RENAME", "Naming a replay also keeps it",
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
