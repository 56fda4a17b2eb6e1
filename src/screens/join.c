/* The screen for joining an online game. The player pastes an invite. Or they search the local
 * network for a host or type its address, and then type the join code. */
#include "screens/screens.h"

#include "base/base32.h"
#include "net/lookup.h"
#include "net/search.h"
#include "net/udp.h"
#include "net/udp_match.h"
#include "screens/parts/menu_backdrop.h"
#include "screens/registry.h"
#include "ui/keypad.h"
#include "ui/widgets.h"

typedef enum Step { STEP_HOST, STEP_ADDRESS, STEP_LOOKING_UP, STEP_CODE } Step;

static const float CENTRE = PAGE_WIDTH / 2.0f;
static const Box LIST = {240, 140, 800, 420};
static const char *const LAST_ADDRESS = "join.address";

typedef struct Join {
    Scene scene;
    Step step;
    Menu menu;
    Search search;
    Keypad keypad;
    ShortString typed;
    Lookup *lookup;
    Addresses host;
    Error refusal;
    void *backdrop;
} Join;

static void go_to(Join *join, Step step);

static void edit(Join *join, const char *text) {
    if (join->step != STEP_ADDRESS && join->step != STEP_CODE) return;
    keypad_edit(&join->typed, text, join->step == STEP_CODE ? CODE_MAX_LETTERS : 200);
    if (join->step == STEP_CODE) join->typed = ascii_upper(join->typed.text);
}

static bool can_edit(const Scene *scene) {
    return ((const Join *)scene)->step != STEP_LOOKING_UP;
}

static void connect_to_host(Join *join, const Invite *invite) {
    Match *match = udp_join_match(invite, GAMES, GAME_COUNT, &join->refusal);
    if (match) open_lobby(join->scene.context, &(Launch){.match = match});
}

static void accept_invite(Join *join, const char *text) {
    Invite invite;
    if (invite_read(text, &invite, &join->refusal)) connect_to_host(join, &invite);
}

static void submit(Scene *scene) {
    Join *join = (Join *)scene;
    const char *typed = join->typed.text;
    Invite invite = {.addresses = join->host};
    if (invite_is_in(typed)) {
        accept_invite(join, typed);
    } else if (join->step == STEP_ADDRESS) {
        join->typed = short_string("%.*s", (int)strcspn(typed, " "), typed);
        join->lookup = lookup_begin(join->typed.text);
        join->step = STEP_LOOKING_UP;
    } else if (code_from(typed, &invite.code, &join->refusal)) {
        connect_to_host(join, &invite);
    }
}

static void paste_invite(Scene *scene) {
    Join *join = (Join *)scene;
    App *app = scene->context;
    char *text = SDL_GetClipboardText();
    join->refusal = (Error){{0}};
    if (text && invite_is_in(text))
        accept_invite(join, text);
    else
        notice_post(&app->notices, NOTICE_PROBLEM,
                    "The clipboard holds no invite. Copy the whole text that the host sent you.");
    SDL_free(text);
    notice_post(&app->notices, NOTICE_PROBLEM, join->refusal.message);
    join->refusal = (Error){{0}};
}

static void paste(Scene *scene) {
    ((Join *)scene)->typed = (ShortString){{0}};
    scene_paste(scene);
}

static void erase(Scene *scene) {
    edit((Join *)scene, "\b");
}

static void back_to_hosts(Scene *scene) {
    go_to((Join *)scene, STEP_HOST);
}

static const Button KEYPAD_BUTTONS[] = {
    {"Go on", submit, .is_enabled = can_edit},
    {"Paste", paste, .is_enabled = can_edit},
    {"Erase", erase, .shortcut = ACTION_EXTRA, .is_enabled = can_edit},
    {"Back", back_to_hosts, .shortcut = ACTION_BACK},
};

static void toggle_search(Scene *scene) {
    Join *join = (Join *)scene;
    App *app = scene->context;
    if (join->search.link) {
        go_to(join, STEP_HOST);
        return;
    }
    const Address bind = app->options.bind;
    const Address where = {ip_is_loopback(bind.ip) ? bind.ip : (Ip){{0}, 0}, bind.port};
    Error error;
    Link *link = udp_open_toward(&(Addresses){.items = {where}, .count = 1}, &error);
    if (link)
        join->search = search_begin(link, where);
    else
        notice_post(&app->notices, NOTICE_PROBLEM, error.message);
}

static ShortString search_label(const Scene *scene) {
    return short_string("%s", ((const Join *)scene)->search.link ? "Stop searching"
                                                                 : "Search this network");
}

static void enter_address(Scene *scene) {
    go_to((Join *)scene, STEP_ADDRESS);
}

static void back_to_title(Scene *scene) {
    open_title(scene->context);
}

static const Button BUTTONS[] = {
    {"Paste an invite", .press = paste_invite},
    {.relabel = search_label, .press = toggle_search},
    {"Enter an address", .press = enter_address},
    {"Back", back_to_title, .shortcut = ACTION_BACK},
};

/* In the menu, the hosts that were found follow the buttons. */
enum { FIRST_HOST = COUNT_OF(BUTTONS) };

static void enter(Scene *scene) {
    Join *join = (Join *)scene;
    menu_add_buttons(&join->menu, BUTTONS, COUNT_OF(BUTTONS),
                     (ButtonLayout){{CENTRE, 606}, .step = {272, 0}, .size = {256, 52}});
    for (int i = 0; i < MAX_FOUND_HOSTS; i++)
        menu_add(&join->menu, (Box){LIST.x + 20, LIST.y + 20 + 77 * (float)i, LIST.width - 40, 70});
    join->menu.count = FIRST_HOST;
    join->backdrop = menu_backdrop_create(scene->context);
}

static void go_to(Join *join, Step step) {
    const App *app = join->scene.context;
    search_end(&join->search);
    lookup_release(join->lookup);
    join->lookup = NULL;
    join->step = step;
    join->menu.count = FIRST_HOST;
    join->menu.focus = min_i(join->menu.focus, FIRST_HOST - 1);
    join->refusal = (Error){{0}};
    join->typed = short_string(
        "%s", step == STEP_ADDRESS ? kv_store_text(&app->profile.settings, LAST_ADDRESS) : "");
    join->keypad = (Keypad){
        .letters = step == STEP_CODE ? BASE32_LETTERS : "1234567890.:-_abcdefghijklmnopqrstuvwxyz",
        .buttons = KEYPAD_BUTTONS,
        .button_count = COUNT_OF(KEYPAD_BUTTONS)};
    keypad_lay_out(&join->keypad, step == STEP_CODE ? 8 : 10);
}

static void leave(Scene *scene) {
    go_to((Join *)scene, STEP_HOST);
    menu_backdrop_destroy(((Join *)scene)->backdrop);
}

static void type(Scene *scene, const char *text) {
    if (invite_is_in(text)) {
        accept_invite((Join *)scene, text);
        return;
    }
    edit((Join *)scene, text);
    keypad_focus_first_button(&((Join *)scene)->keypad);
}

static bool shows_field(const Scene *scene) {
    return ((const Join *)scene)->step != STEP_HOST;
}

static void act(Scene *scene, Action action) {
    Join *join = (Join *)scene;
    const Ui *ui = &((App *)scene->context)->ui;
    if (join->step != STEP_HOST) {
        edit(join, keypad_act(&join->keypad, scene, ui, action).text);
        return;
    }
    const int item = menu_press(&join->menu, scene, ui, action);
    if (item == NOTHING_CHOSEN) return;
    join->host = (Addresses){{join->search.found[item - FIRST_HOST].address}, 1};
    go_to(join, STEP_CODE);
}

static void update(Scene *scene, int64_t nanoseconds) {
    Join *join = (Join *)scene;
    App *app = scene->context;
    const int before = join->search.count;
    app->connected = join->search.link || join->lookup;
    search_advance(&join->search, nanoseconds);
    join->menu.count = FIRST_HOST + join->search.count;
    if (join->menu.focus >= join->menu.count) join->menu.focus = 0;
    if (before == 0 && join->search.count > 0) join->menu.focus = FIRST_HOST;
    if (!join->lookup || !lookup_is_done(join->lookup, &join->host, &join->refusal)) return;
    if (*join->refusal.message) {
        lookup_release(join->lookup);
        join->lookup = NULL;
        join->step = STEP_ADDRESS;
        return;
    }
    kv_store_set_text(&app->profile.settings, LAST_ADDRESS, join->typed.text);
    kv_store_save(&app->profile.settings, app->profile.worker);
    go_to(join, STEP_CODE);
}

static void draw_found_host(const Ui *ui, const FoundHost *host, Box box, bool focused) {
    const GameUi *game_ui = game_ui_with_id(host->game.text);
    const uint32_t accent = game_ui ? game_ui->accent : MIST;
    widget_tile(ui, box, focused, false, accent);
    draw_text(ui->canvas, vec2(box.x + 24, box.y + 24),
              game_ui ? game_ui->game->name : host->game.text,
              (TextStyle){.size = 21, .colour = rgb(accent), .face = FACE_BLACK, .room = 400});
    draw_text(ui->canvas, vec2(box.x + 24, box.y + 50),
              format_address(host->address, DEFAULT_PORT).text,
              (TextStyle){.size = 15, .colour = rgb(MIST), .face = FACE_MEDIUM});
    for (int seat = 0; seat < host->seats; seat++)
        draw_mask(ui->canvas, LAYER_PAINT, MASK_DISC,
                  vec2(box.x + box.width - 34 * (float)(host->seats - seat), box_centre(box).y), 12,
                  1, rgb(seat < host->taken ? player_colour(seat) : 0x39466C));
}

static void draw_hosts(const Join *join, const Ui *ui) {
    widget_sheet(ui, LIST);
    for (int i = 0; i < join->search.count; i++)
        draw_found_host(ui, &join->search.found[i], join->menu.boxes[FIRST_HOST + i],
                        join->menu.focus == FIRST_HOST + i);
    menu_draw_buttons(&join->menu, &join->scene, ui, MINT, true);
    if (join->search.count > 0) return;
    for (int seat = 0; seat < MAX_PLAYERS && !join->search.link; seat++)
        GAME_UIS[GAME_COUNT - 1]->party->draw_seat(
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
    menu_backdrop_draw(join->backdrop, ui);
    widget_heading(ui, vec2(CENTRE, 72), "JOIN A GAME", LINES[join->step], MINT);
    if (join->step == STEP_HOST)
        draw_hosts(join, ui);
    else
        keypad_draw(&join->keypad, scene, ui, join->typed.text);
    widget_prose(ui, vec2(CENTRE, 252), join->refusal.message, 0xFF9CC4, 1000, 2);
}

const SceneType JOIN_SCREEN = {.name = "join",
                               .size = sizeof(Join),
                               .enter = enter,
                               .act = act,
                               .type = type,
                               .is_typing = shows_field,
                               .update = update,
                               .render = render,
                               .exit = leave};
