/* The screen for entering a setup code, by typing, pasting or using the on-screen keypad. */
#include "screens/screens.h"

#include "base/base32.h"
#include "driver/setup_code.h"
#include "screens/parts/menu_backdrop.h"
#include "screens/registry.h"
#include "ui/keypad.h"
#include "ui/widgets.h"

enum { KEYS_PER_ROW = 8, GROUP_LENGTH = 5 };

typedef struct CodeScreen {
    Scene scene;
    Keypad keypad;
    Bytes code; /* The code as shown, with dashes between its groups. */
    Error refusal;
    bool warned; /* The player has been warned that the code was made with other tables. */
    void *backdrop;
    Arena arena;
} CodeScreen;

static void leave(Scene *scene) {
    menu_backdrop_destroy(((CodeScreen *)scene)->backdrop);
    bytes_release(&((CodeScreen *)scene)->code);
    arena_release(&((CodeScreen *)scene)->arena);
}

static void add_text(CodeScreen *screen, const char *text) {
    Bytes *code = &screen->code;
    for (; *text; text++) {
        const bool at_dash = code->size % (GROUP_LENGTH + 1) == GROUP_LENGTH;
        if (*text == '\b' && code->size > 0)
            bytes_truncate(code,
                           code->size -
                               (code->size > 1 && code->size % (GROUP_LENGTH + 1) == 1 ? 2 : 1));
        else if (SDL_isalnum(*text & 0x7F) && !(*text & 0x80))
            bytes_print(code, "%s%c", at_dash ? "-" : "", SDL_toupper(*text));
    }
    screen->refusal = (Error){{0}};
    screen->warned = false;
}

static void type(Scene *scene, const char *text) {
    add_text((CodeScreen *)scene, text);
    keypad_focus_first_button(&((CodeScreen *)scene)->keypad);
}

static bool play(CodeScreen *screen, App *app) {
    const char *code = bytes_as_text(&screen->code);
    for (int game = 0; game < GAME_COUNT; game++) {
        if (!setup_code_is_for(GAMES[game], code)) continue;
        Launch launch = {
            .game_ui = GAME_UIS[game], .ignore_progress = true, .first_seat = SEAT_PLAYER};
        bool same_tables;
        if (!setup_code_read(GAMES[game], content_tables(app->content, GAMES[game]->schema), code,
                             &launch.setup, &screen->arena, &same_tables, &screen->refusal))
            return false;
        if (same_tables || screen->warned) return open_run(app, &launch, &screen->refusal);
        screen->warned = true;
        return fail(&screen->refusal, "It was made with other mods or another version, so the run "
                                      "will differ. Play again to go on.");
    }
    return fail(&screen->refusal, "That is not a whole code. A letter may be wrong or missing.");
}

static void press_play(Scene *scene) {
    App *app = scene->context;
    if (!play((CodeScreen *)scene, app)) ui_sound(&app->ui, "ui-denied");
}

void play_setup_code(App *app, const char *code) {
    replace_screens(app, &CODE_SCREEN);
    scenes_apply_changes(&app->scenes);
    type(scenes_top(&app->scenes), code);
    press_play(scenes_top(&app->scenes));
}

static void paste(Scene *scene) {
    bytes_truncate(&((CodeScreen *)scene)->code, 0);
    scene_paste(scene);
}

static void erase(Scene *scene) {
    add_text((CodeScreen *)scene, "\b");
}

static void go_back(Scene *scene) {
    open_title(scene->context);
}

static const Button BUTTONS[] = {
    {"Play", .press = press_play},
    {"Paste", .press = paste},
    {"Erase", erase, .shortcut = ACTION_EXTRA},
    {"Back", go_back, .shortcut = ACTION_BACK},
};

static void enter(Scene *scene) {
    CodeScreen *screen = (CodeScreen *)scene;
    screen->keypad =
        (Keypad){.letters = BASE32_LETTERS, .buttons = BUTTONS, .button_count = COUNT_OF(BUTTONS)};
    keypad_lay_out(&screen->keypad, KEYS_PER_ROW);
    screen->backdrop = menu_backdrop_create(scene->context);
}

static void act(Scene *scene, Action action) {
    CodeScreen *screen = (CodeScreen *)scene;
    const ShortString letter =
        keypad_act(&screen->keypad, scene, &((App *)scene->context)->ui, action);
    if (*letter.text) add_text(screen, letter.text);
}

static void render(Scene *scene) {
    const CodeScreen *screen = (CodeScreen *)scene;
    const Ui *ui = &((App *)scene->context)->ui;

    menu_backdrop_draw(screen->backdrop, ui);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 72), "SETUP CODE",
                   "Type the code from a friend's results, and play the same run", MINT);
    keypad_draw(&screen->keypad, scene, ui, bytes_as_text(&screen->code));
    widget_prose(ui, vec2(PAGE_WIDTH / 2.0f, 252), screen->refusal.message, 0xFF9CC4, 1000, 2);
}

const SceneType CODE_SCREEN = {.name = "code",
                               .size = sizeof(CodeScreen),
                               .enter = enter,
                               .act = act,
                               .type = type,
                               .render = render,
                               .exit = leave};
