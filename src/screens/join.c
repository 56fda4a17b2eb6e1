/* Joining someone's game: finding the host or typing its address, and then typing its code. */
#include "screens/screens.h"

#include "driver/setup_code.h"
#include "net/search.h"
#include "net/udp.h"
#include "screens/registry.h"
#include "ui/keypad.h"
#include "ui/widgets.h"

typedef enum Step { STEP_HOST, STEP_ADDRESS, STEP_LOOKING_UP, STEP_CODE } Step;
enum { SEARCH, TYPE_ADDRESS, LEAVE, FIRST_HOST };
enum { GO_ON, PASTE, ERASE, GO_BACK };

static const float CENTRE = PAGE_WIDTH / 2.0f;
static const Box LIST = {240, 140, 800, 420};
static const char *const LAST_ADDRESS = "join.address";

typedef struct Join {
    Scene scene;
    Step step;
    Menu menu;
    Search search;
    Keypad keypad;
    Words typed;
    Lookup *lookup;
    Address host;
    Error refusal;
    void *backdrop;
} Join;

static void enter(Scene *scene) {
    Join *join = (Join *)scene;
    for (int item = SEARCH; item <= LEAVE; item++)
        menu_add(&join->menu,
                 box_around(vec2(CENTRE + 272 * (float)(item - TYPE_ADDRESS), 606), 256, 52));
    for (int i = 0; i < MOST_SIGHTINGS; i++)
        menu_add(&join->menu, (Box){LIST.x + 20, LIST.y + 20 + 77 * (float)i, LIST.width - 40, 70});
    join->menu.count = FIRST_HOST;
    join->backdrop = FRONTS[0]->poster->create(scene->context);
}

static void go_to(Join *join, Step step) {
    static const char *const BUTTONS[] = {"Go on", "Paste", "Erase", "Back"};
    const App *app = join->scene.context;
    search_end(&join->search);
    lookup_forget(join->lookup);
    join->lookup = NULL;
    join->step = step;
    join->menu.count = FIRST_HOST;
    join->menu.focus = min_i(join->menu.focus, LEAVE);
    join->refusal = (Error){{0}};
    join->typed =
        words("%s", step == STEP_ADDRESS ? ledger_text(&app->profile.settings, LAST_ADDRESS) : "");
    join->keypad =
        (Keypad){.letters = step == STEP_CODE ? SETUP_CODE_LETTERS
                                              : "1234567890.:-_abcdefghijklmnopqrstuvwxyz",
                 .buttons = BUTTONS,
                 .button_count = COUNT_OF(BUTTONS)};
    keypad_lay_out(&join->keypad, step == STEP_CODE ? 8 : 10);
}

static void leave(Scene *scene) {
    go_to((Join *)scene, STEP_HOST);
    FRONTS[0]->poster->destroy(((Join *)scene)->backdrop);
}

static void edit(Join *join, const char *text) {
    keypad_edit(&join->typed, text, join->step == STEP_CODE ? CODE_MOST_LETTERS : 200);
    if (join->step == STEP_CODE) join->typed = words_upper(join->typed.text);
}

static void type(Scene *scene, const char *text) {
    Join *join = (Join *)scene;
    if (join->step != STEP_ADDRESS && join->step != STEP_CODE) return;
    edit(join, text);
    keypad_focus_first_button(&join->keypad);
}

static void begin_search(Join *join, App *app) {
    const uint32_t where = host_is_loopback(app->bind.host) ? app->bind.host : BROADCAST_HOST;
    Link *link = udp_open_toward(where, &app->trouble);
    if (link) join->search = search_begin(link, (Address){where, app->bind.port});
}

static void choose_host(Join *join, App *app, Action action) {
    const int item = action == ACTION_BACK ? LEAVE : menu_act(&join->menu, &app->ui, action);
    if (item == LEAVE) open_title(app);
    if (item == SEARCH && join->search.link)
        go_to(join, STEP_HOST);
    else if (item == SEARCH)
        begin_search(join, app);
    if (item >= FIRST_HOST) join->host = join->search.found[item - FIRST_HOST].address;
    if (item >= FIRST_HOST || item == TYPE_ADDRESS)
        go_to(join, item == TYPE_ADDRESS ? STEP_ADDRESS : STEP_CODE);
}

static void go_on(Join *join, App *app) {
    const char *typed = join->typed.text;
    if (join->step == STEP_ADDRESS) {
        join->typed = words("%.*s", (int)strcspn(typed, " "), typed);
        join->lookup = lookup_begin(join->typed.text);
        join->step = STEP_LOOKING_UP;
        return;
    }
    Code code;
    Match *match = code_from(typed, &code, &join->refusal)
                       ? lobby_join(join->host, code, &join->refusal)
                       : NULL;
    if (match) open_lobby(app, &(Launch){.match = match});
}

static void act(Scene *scene, Action action) {
    Join *join = (Join *)scene;
    App *app = scene->context;
    if (action == ACTION_BACK) ui_back(&app->ui);
    if (join->step == STEP_HOST) {
        choose_host(join, app, action);
        return;
    }
    char letter[2];
    const int button = keypad_act(&join->keypad, &app->ui, action, letter);
    if (button == GO_BACK || action == ACTION_BACK) go_to(join, STEP_HOST);
    if (join->step != STEP_ADDRESS && join->step != STEP_CODE) return;
    edit(join, button == ERASE || action == ACTION_EXTRA ? "\b" : letter);
    if (button == PASTE) {
        join->typed = (Words){{0}};
        scene_paste(scene);
    }
    if (button == GO_ON) go_on(join, app);
}

static void update(Scene *scene, int64_t nanoseconds) {
    Join *join = (Join *)scene;
    App *app = scene->context;
    const int before = join->search.count;
    app->connected = join->search.link || join->lookup;
    search_advance(&join->search, nanoseconds);
    join->menu.count = FIRST_HOST + join->search.count;
    if (join->menu.focus >= join->menu.count) join->menu.focus = SEARCH;
    if (before == 0 && join->search.count > 0) join->menu.focus = FIRST_HOST;
    if (!join->lookup || !lookup_is_done(join->lookup, &join->host, &join->refusal)) return;
    if (*join->refusal.message) {
        lookup_forget(join->lookup);
        join->lookup = NULL;
        join->step = STEP_ADDRESS;
        return;
    }
    ledger_set_text(&app->profile.settings, LAST_ADDRESS, join->typed.text);
    ledger_save(&app->profile.settings, app->profile.worker);
    go_to(join, STEP_CODE);
}

static void draw_sighting(const Ui *ui, const Sighting *host, Box box, bool focused) {
    const Front *front = NULL;
    for (int game = 0; game < GAME_COUNT; game++)
        if (strcmp(GAMES[game]->schema->id, host->game.text) == 0) front = FRONTS[game];
    const uint32_t accent = front ? front->accent : MIST;
    widget_tile(ui, box, focused, false, accent);
    draw_text(ui->canvas, vec2(box.x + 24, box.y + 24), front ? front->game->name : host->game.text,
              (TextStyle){.size = 21, .colour = rgb(accent), .face = FACE_BLACK, .room = 400});
    draw_text(ui->canvas, vec2(box.x + 24, box.y + 50), address_words(host->address).text,
              (TextStyle){.size = 15, .colour = rgb(MIST), .face = FACE_MEDIUM});
    for (int seat = 0; seat < host->seats; seat++)
        draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC,
                  vec2(box.x + box.width - 34 * (float)(host->seats - seat), box_centre(box).y), 12,
                  1, rgb(seat < host->taken ? player_colour(seat) : 0x39466C));
}

static void draw_hosts(const Join *join, const Ui *ui) {
    const char *const labels[] = {join->search.link ? "Stop searching" : "Search this network",
                                  "Enter an address", "Back"};
    widget_sheet(ui, LIST);
    for (int i = 0; i < join->search.count; i++)
        draw_sighting(ui, &join->search.found[i], join->menu.boxes[FIRST_HOST + i],
                      join->menu.focus == FIRST_HOST + i);
    for (int item = SEARCH; item <= LEAVE; item++)
        widget_button(ui, join->menu.boxes[item], labels[item], join->menu.focus == item, MINT);
    if (join->search.count > 0) return;
    for (int seat = 0; seat < MAX_PLAYERS && !join->search.link; seat++)
        FRONTS[GAME_COUNT - 1]->party->draw_seat(
            ui,
            content_tables(((App *)join->scene.context)->content, GAMES[GAME_COUNT - 1]->schema), 0,
            seat, vec2(CENTRE + 150 * ((float)seat - 1.5f), LIST.y + 130));
    if (join->search.link) widget_spinner(ui, vec2(CENTRE, LIST.y + 130), 40, MINT);
    widget_name(ui, vec2(CENTRE, LIST.y + 260),
                join->search.link ? "Looking for hosts" : "Two to four play together", 26, 700);
    widget_prose(
        ui, vec2(CENTRE, LIST.y + 322),
        "To host, or to share this screen, choose a game on the title screen, and then Co-op.",
        MIST, 700, 2);
}

static void render(Scene *scene) {
    static const char *const LINES[] = {
        [STEP_HOST] = "Nothing is sent until you search or join",
        [STEP_ADDRESS] = "Type the host's address, with :PORT if it is not 47711",
        [STEP_LOOKING_UP] = "Looking that name up",
        [STEP_CODE] = "Type the code that the host shows"};
    const Join *join = (Join *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    FRONTS[0]->poster->draw(join->backdrop, canvas_visible(ui->canvas).x, CENTRE);
    widget_veil(ui, 1.1f);
    widget_heading(ui, vec2(CENTRE, 72), "JOIN A GAME", LINES[join->step], MINT);
    if (join->step == STEP_HOST)
        draw_hosts(join, ui);
    else
        keypad_draw(&join->keypad, ui, join->typed.text);
    widget_prose(ui, vec2(CENTRE, 252), join->refusal.message, 0xFF9CC4, 1000, 2);
}

const SceneType JOIN_SCREEN = {.name = "join",
                               .size = sizeof(Join),
                               .enter = enter,
                               .act = act,
                               .type = type,
                               .update = update,
                               .render = render,
                               .exit = leave};
