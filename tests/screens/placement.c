/* The window opens where it was left, if that is still on a display. */
#include "support/window.h"

#include "app/preferences.h"
#include "support/command.h"

static const SDL_Rect PLACE = {-40, 90, 700, 400};

static void assert_area(SDL_Rect actual, SDL_Rect expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void move_window(App *app, SDL_Rect area) {
    SDL_SetWindowSize(app->desktop.window, area.w, area.h);
    SDL_SetWindowPosition(app->desktop.window, area.x, area.y);
}

static App *open_keeping_app(void) {
    App *app = open_app_with_profile("{}");
    app->options.keeps_placement = true;
    return app;
}

static void close_desktop(void *desktop) {
    desktop_close(desktop);
}

/* Opens a window with that placement, and returns where it really is. */
static SDL_Rect area_when_opened(Placement placement) {
    static Desktop desktop;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(desktop_open(test_defer(close_desktop, &desktop), placement, true, ANY_ERROR));
    return placement_read(desktop.window, (Placement){0}).area;
}

static void a_moved_window_opens_in_the_same_place_after_a_restart(void **state) {
    App *app = open_keeping_app();
    move_window(app, PLACE);
    pass_seconds(app, 1);
    restart(app);
    assert_string_equal(notice_of(app), "");
    const Placement stored = settings_placement(&app->profile);
    test_tidy_up(state);
    assert_area(area_when_opened(stored), PLACE);
}

static void a_move_just_before_quitting_is_kept(void **state) {
    App *app = open_keeping_app();
    move_window(app, PLACE);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_update(app, 0));
    restart(app);
    assert_area(settings_placement(&app->profile).area, PLACE);
}

static void full_screen_keeps_the_size_of_the_window(void **state) {
    App *app = open_keeping_app();
    move_window(app, PLACE);
    pass_seconds(app, 1);
    preferences_set(app, SETTING_FULLSCREEN, 1);
    pass_seconds(app, 1);
    assert_area(settings_placement(&app->profile).area, PLACE);
}

static void a_window_that_is_out_of_reach_opens_in_the_default_place(void **state) {
    const SDL_Rect fresh = area_when_opened((Placement){0});
    test_tidy_up(state);
    assert_area(area_when_opened((Placement){{5000, 90, 700, 400}, .positioned = true}), fresh);
}

static void a_window_is_in_reach_if_its_top_and_half_its_area_are_on_displays(void **state) {
    const SDL_Rect displays[] = {{0, 0, 1920, 1080}, {-1280, -200, 1280, 1024}};
    const struct {
        SDL_Rect area;
        bool on_both, on_first;
    } cases[] = {{{100, 100, 800, 600}, true, true},    {{-1200, -100, 800, 600}, true, false},
                 {{-600, 100, 800, 600}, true, false},  {{100, -20, 800, 600}, false, false},
                 {{1800, 100, 800, 600}, false, false}, {{0, 0, 3840, 2160}, false, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(placement_is_reachable(cases[i].area, displays, 2), cases[i].on_both);
        assert_int_equal(placement_is_reachable(cases[i].area, displays, 1), cases[i].on_first);
    }
}

static void maximising_is_stored_and_an_edited_size_that_makes_no_sense_is_ignored(void **state) {
    App *app = open_app_with_profile("{}");
    const char *const widths[] = {"", "wide", "-700", "3", "1e300"};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        settings_set_placement(&app->profile, (Placement){PLACE, true, .maximised = true});
        restart(app);
        assert_true(placement_resolve(settings_placement(&app->profile)).maximised);
        kv_store_set_text(&app->profile.settings, "window.width", widths[i]);
        assert_area(settings_placement(&app->profile).area, (SDL_Rect){0});
    }
}

/* Moves the window as soon as the command has opened it, and asks to quit. */
static int move_and_quit(void *opened, SDL_Event *event) {
    if (event->type != SDL_WINDOWEVENT || event->window.event != SDL_WINDOWEVENT_SHOWN) return 0;
    SDL_Window *window = SDL_GetWindowFromID(event->window.windowID);
    SDL_GetWindowSize(window, opened, NULL);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static int width_at_launch(const char *option) {
    int width = 0;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(move_and_quit, &width);
    assert_string_equal(TIDESTORM("--user-dir", test_path(""), option).err, "");
    return width;
}

static void the_size_option_wins_and_leaves_the_stored_placement_alone(void **state) {
    test_file("settings.json",
              json("{'version': 1, 'values': {}, 'texts': {'window.x': '10', 'window.y': '40',"
                   "'window.width': '700', 'window.height': '400'}}"));
    assert_int_equal(width_at_launch("--size=480x270"), 480);
    assert_int_equal(width_at_launch("--"), 700);
}

RUN_TESTS(TEST(a_moved_window_opens_in_the_same_place_after_a_restart),
          TEST(a_move_just_before_quitting_is_kept), TEST(full_screen_keeps_the_size_of_the_window),
          TEST(a_window_that_is_out_of_reach_opens_in_the_default_place),
          TEST(a_window_is_in_reach_if_its_top_and_half_its_area_are_on_displays),
          TEST(maximising_is_stored_and_an_edited_size_that_makes_no_sense_is_ignored),
          TEST(the_size_option_wins_and_leaves_the_stored_placement_alone))
