/* Every screen can be reached, used and left with one device alone. */
#include "support/window.h"

#include "screens/gallery.h"
#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "tide/snapshot.h"

/* A mod that gives a chest at once, and then a single draft. */
static const char EVENTFUL[] =
    "{'tide': {'rules': {'magnet': 5000, 'xp_first': 1, 'xp_step': 1e6}, 'sites': {'gift': {"
    "'stage': 'marsh', 'from': 0.2, 'distance': 0, 'pickups': {'chest_wood': 1}}}}}";

typedef struct Walk {
    App *app;
    SDL_Joystick *pad; /* NULL to use the keyboard. */
    Bytes seen;
} Walk;

/* Waits for a screen, draws it and records the visit. `name` is the screen's name for --screen. */
static void arrive(Walk *walk, const char *name) {
    const bool has_game = strncmp(name, "tide-", 5) == 0 || strncmp(name, "storm-", 6) == 0;
    await_screen(walk->app, has_game ? strchr(name, '-') + 1 : name, 30);
    if (walk->app->scenes.stack[0]->type == &RUN_SCREEN && has_game)
        assert_contains(name, session_of(walk->app)->drive->run->game->schema->id);
    pass_seconds(walk->app, strcmp(top_screen(walk->app), "run") == 0 ? 0 : 0.35);
    app_render(walk->app);
    bytes_print(&walk->seen, "%s\n", name);
}

static void go(Walk *walk, const char *presses, const char *name) {
    press(walk->app, walk->pad, presses);
    arrive(walk, name);
}

static void practise(Walk *walk, const GameUi *game_ui) {
    open_run(walk->app, &(Launch){.game_ui = game_ui, .setup = {.players = 1, .practice = true}},
             ANY_ERROR);
    pass_seconds(walk->app, 0.02);
    go(walk, "t", short_string("%s-sandbox", game_ui->game->schema->id).text);
    go(walk, ">v.x", short_string("%s-run", game_ui->game->schema->id).text);
}

/* Leaves the run and continues it. Such a short run is restored within one frame, so the updates
 * take no time, in order to catch the resuming screen. */
static void leave_and_continue(Walk *walk, const char *game) {
    go(walk, "p^.", "title");
    for (int down = 1; down >= 0; down--) {
        if (walk->pad)
            SDL_JoystickSetVirtualButton(walk->pad, SDL_CONTROLLER_BUTTON_A, (Uint8)down);
        else
            send_key(SDL_SCANCODE_RETURN, down);
        app_update(walk->app, 0);
    }
    bytes_print(&walk->seen, "%s-%s\n", game, top_screen(walk->app));
    arrive(walk, short_string("%s-pause", game).text);
}

/* Opens the viewer's menu, and from it the screens for a clip and for a race. */
static void use_the_viewers_tools(Walk *walk, const char *game) {
    go(walk, "t", short_string("%s-replay-tools", game).text);
    go(walk, "vvv.", short_string("%s-clip", game).text);
    go(walk, "xtvvvvv.", short_string("%s-rivals", game).text);
    go(walk, "x", short_string("%s-replay", game).text);
}

static void assert_saw_every_screen(Walk *walk) {
    Bytes names = {0};
    gallery_list(&names);
    for (char *name = strtok((char *)names.data, "\n"); name; name = strtok(NULL, "\n"))
        assert_contains(bytes_as_text(&walk->seen), short_string("%s\n", name).text);
    bytes_release(&names);
    bytes_release(&walk->seen);
    assert_string_equal(notice_of(walk->app), "");
}

static void walk_by_presses(bool with_pad) {
    Walk walk = {open_app_with_profile(EVENTFUL)};
    walk.pad = with_pad ? plug_in_pad(walk.app) : NULL;
    go(&walk, ".", "tide-camp");
    go(&walk, ">.", "tide-lobby");
    go(&walk, "x>>>.", "tide-shop");
    go(&walk, "x<<<<.", "tide-wins");
    go(&walk, "x<<<.", "tide-feats");
    go(&walk, "x<<.", "tide-codex");
    go(&walk, "x.", "tide-run");
    arrive(&walk, "tide-chest");
    go(&walk, "..", "tide-draft");
    go(&walk, ">.", "tide-run");
    go(&walk, "p", "tide-pause");
    go(&walk, "v.", "options");
    go(&walk, "[.", "player-name");
    go(&walk, "x[.", "controls");
    go(&walk, "xxvv.", "question");
    go(&walk, ">.", "tide-results");
    go(&walk, "xx", "title");
    go(&walk, ">.", "storm-modes");
    go(&walk, ".", "storm-campaign");
    go(&walk, "xv.", "storm-ships");
    go(&walk, "xv>>.", "storm-feats");
    go(&walk, "x>>>t", "storm-lobby");
    go(&walk, ".", "storm-run");
    go(&walk, "p", "storm-pause");
    go(&walk, "vvv.>.", "storm-results");
    go(&walk, "xxv>>>.", "mods");
    go(&walk, "xv>>.", "code");
    go(&walk, "xv<.", "join");
    go(&walk, "xv.", "scores");
    go(&walk, "..", "tide-replay");
    use_the_viewers_tools(&walk, "tide");
    go(&walk, "xxv>.", "replays");
    go(&walk, ">vvvv.", "rename");
    go(&walk, "^.x<.", "storm-replay");
    use_the_viewers_tools(&walk, "storm");
    go(&walk, "r", "storm-run");
    leave_and_continue(&walk, "storm");
    go(&walk, "vvv.>.", "storm-results");
    go(&walk, "xx..", "tide-run");
    leave_and_continue(&walk, "tide");
    practise(&walk, &TIDE_UI);
    practise(&walk, &STORM_UI);
    assert_saw_every_screen(&walk);
    if (with_pad) unplug_pad(walk.app, walk.pad);
}

static void a_pad_alone_walks_every_screen(void **state) {
    walk_by_presses(true);
}

static void the_keyboard_alone_walks_every_screen(void **state) {
    walk_by_presses(false);
}

static void click_to(Walk *walk, float x, float y, const char *name) {
    click_at(walk->app, vec2(x, y));
    arrive(walk, name);
}

static void click_back_to(Walk *walk, const char *name) {
    click_prompt(walk->app, ACTION_BACK);
    arrive(walk, name);
}

static void the_mouse_alone_leaves_every_menu_and_plays_the_tide(void **state) {
    Walk walk = {open_app_with_profile(EVENTFUL)};
    App *app = walk.app;
    click_to(&walk, 208, 669, "join");
    click_to(&walk, 1048, 606, "title");
    click_to(&walk, 352, 669, "scores");
    click_back_to(&walk, "title");
    click_to(&walk, 496, 669, "replays");
    click_back_to(&walk, "title");
    click_to(&walk, 640, 669, "code");
    click_to(&walk, 862, 590, "title");
    click_to(&walk, 784, 669, "mods");
    click_back_to(&walk, "title");
    click_to(&walk, 928, 669, "options");
    click_to(&walk, 780, 152, "options");
    click_to(&walk, 800, 230, "controls");
    click_back_to(&walk, "options");
    click_back_to(&walk, "title");
    click_to(&walk, 930, 572, "storm-modes");
    click_back_to(&walk, "title");
    click_to(&walk, 350, 572, "tide-camp");
    click_to(&walk, 563, 660, "tide-shop");
    click_to(&walk, 830, 660, "tide-camp");
    click_to(&walk, 717, 660, "tide-wins");
    click_to(&walk, 640, 660, "tide-camp");
    click_to(&walk, 256, 660, "tide-lobby");
    click_back_to(&walk, "tide-camp");
    click_to(&walk, 112, 660, "tide-chest");
    click_at(app, vec2(640, 400));
    click_to(&walk, 640, 400, "tide-draft");
    click_to(&walk, 786, 400, "tide-run");

    send_mouse(app, vec2(1000, 360), SDL_MOUSEBUTTONDOWN);
    pass_seconds(app, 1);
    assert_near(((const TideSnapshot *)session_snapshot(session_of(app)))->heroes[0].pose.now.x,
                160, 30);
    click_prompt(app, ACTION_PAUSE);
    click_to(&walk, 640, 468, "question");
    click_to(&walk, 790, 446, "tide-results");
    click_to(&walk, 250, 628, "tide-run");
    bytes_release(&walk.seen);
}

RUN_TESTS(TEST(a_pad_alone_walks_every_screen), TEST(the_keyboard_alone_walks_every_screen),
          TEST(the_mouse_alone_leaves_every_menu_and_plays_the_tide))
