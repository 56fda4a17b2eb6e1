/* Entering a setup code: typed, pasted, or picked from keys on the screen. */
#include "screens/screens.h"

#include "driver/setup_code.h"
#include "screens/registry.h"
#include "ui/menu.h"
#include "ui/widgets.h"

enum { LETTERS = sizeof SETUP_CODE_LETTERS - 1, PLAY = LETTERS, PASTE, RUB_OUT, LEAVE };
enum { KEYS_A_ROW = 8, GROUP = 5, LONGEST = 1000 };

typedef struct CodeScreen {
    Scene scene;
    Menu menu;
    Bytes code; /* in groups, as it is shown */
    Error refusal;
    bool warned; /* that the code is of other tables */
    void *backdrop;
} CodeScreen;

static void enter(Scene *scene) {
    CodeScreen *screen = (CodeScreen *)scene;
    for (int key = 0; key < LETTERS; key++) {
        const int row = key / KEYS_A_ROW;
        menu_add(
            &screen->menu,
            box_around(vec2(381 + 74 * (float)(key % KEYS_A_ROW), 316 + 64 * (float)row), 66, 56));
    }
    for (int item = PLAY; item <= LEAVE; item++)
        menu_add(&screen->menu, box_around(vec2(418 + 148 * (float)(item - PLAY), 590), 140, 50));
    screen->menu.focus = PLAY;
    screen->backdrop = FRONTS[0]->poster->create(scene->context);
}

static void leave(Scene *scene) {
    FRONTS[0]->poster->destroy(((CodeScreen *)scene)->backdrop);
    bytes_release(&((CodeScreen *)scene)->code);
}

static void add_text(CodeScreen *screen, const char *text) {
    Bytes *code = &screen->code;
    for (; *text; text++) {
        const bool at_dash = code->size % (GROUP + 1) == GROUP;
        if (*text == '\b' && code->size > 0)
            bytes_truncate(code,
                           code->size - (code->size > 1 && code->size % (GROUP + 1) == 1 ? 2 : 1));
        else if (SDL_isalnum(*text & 0x7F) && !(*text & 0x80) && code->size < LONGEST)
            bytes_print(code, "%s%c", at_dash ? "-" : "", SDL_toupper(*text));
    }
    screen->refusal = (Error){{0}};
    screen->warned = false;
}

static void type(Scene *scene, const char *text) {
    add_text((CodeScreen *)scene, text);
    ((CodeScreen *)scene)->menu.focus = PLAY;
}

static bool play(CodeScreen *screen, App *app) {
    const char *code = bytes_as_text(&screen->code);
    for (int game = 0; game < GAME_COUNT; game++) {
        if (!setup_code_is_for(GAMES[game], code)) continue;
        Launch launch = {.front = FRONTS[game], .as_given = true, .first_seat = SEAT_PLAYER};
        bool same_tables;
        if (!setup_code_read(GAMES[game], content_tables(app->content, GAMES[game]->schema), code,
                             &launch.setup, &same_tables, &screen->refusal))
            return false;
        if (same_tables || screen->warned) return open_run(app, &launch, &screen->refusal);
        screen->warned = true;
        return fail(&screen->refusal, "It was made with other mods or another version, so the run "
                                      "will differ. Play again to go on.");
    }
    return fail(&screen->refusal, "That is not a whole code. A letter may be wrong or missing.");
}

static void act(Scene *scene, Action action) {
    CodeScreen *screen = (CodeScreen *)scene;
    App *app = scene->context;
    const int item = action == ACTION_BACK ? LEAVE : menu_act(&screen->menu, &app->ui, action);
    if (item >= 0 && item < LETTERS) add_text(screen, (char[]){SETUP_CODE_LETTERS[item], 0});
    if (item == RUB_OUT || action == ACTION_EXTRA) add_text(screen, "\b");
    if (item == PASTE) {
        bytes_truncate(&screen->code, 0);
        type(scene, desktop_paste().text);
    }
    if (item == PLAY && !play(screen, app)) ui_sound(&app->ui, "ui-denied");
    if (item == LEAVE) open_title(app);
}

static void render(Scene *scene) {
    static const char *const LABELS[] = {"Play", "Paste", "Rub out", "Back"};
    const CodeScreen *screen = (CodeScreen *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    const Box field = box_around(vec2(PAGE_WIDTH / 2.0f, 190), 1000, 64);
    FRONTS[0]->poster->draw(screen->backdrop, canvas_visible(ui->canvas).x, PAGE_WIDTH / 2.0f);
    widget_veil(ui, 1.1f);
    widget_heading(ui, vec2(PAGE_WIDTH / 2.0f, 72), "SETUP CODE",
                   "Type the code from a friend's results, and play the same run", MINT);
    widget_sheet(ui, field);
    const float width = draw_text(ui->canvas, box_centre(field), bytes_as_text(&screen->code),
                                  (TextStyle){.size = 26,
                                              .colour = rgb(CREAM),
                                              .align = ALIGN_CENTRE,
                                              .tracking = 2,
                                              .room = field.width - 40});
    draw_pill(ui->canvas, box_around(vec2(box_centre(field).x + width / 2 + 6, 190), 2.5f, 30), 1,
              rgba(CREAM, 0.6f + 0.4f * sine(ui->time * 5)));
    widget_prose(ui, vec2(PAGE_WIDTH / 2.0f, 252), screen->refusal.message, 0xFF9CC4, 1000, 2);
    for (int item = 0; item <= LEAVE; item++)
        widget_button(ui, screen->menu.boxes[item],
                      item < LETTERS ? (char[]){SETUP_CODE_LETTERS[item], 0} : LABELS[item - PLAY],
                      item == screen->menu.focus, MINT);
}

const SceneType CODE_SCREEN = {.name = "code",
                               .size = sizeof(CodeScreen),
                               .enter = enter,
                               .act = act,
                               .type = type,
                               .render = render,
                               .exit = leave};
