/* The pointer is confined to the window while it plays, and only then. */
#include "support/window.h"

#include "screens/registry.h"

enum { TIDE, STORM };

static void move_mouse(App *app) {
    send_mouse(app, vec2(200, 200), SDL_MOUSEMOTION);
}

static App *start(Launch launch) {
    App *app = open_app("{}");
    assert_non_null(open_run(app, &launch, ANY_ERROR));
    move_mouse(app);
    return app;
}

static App *play(int game) {
    return start((Launch){GAME_UIS[game], {1, 1}, .first_seat = SEAT_PLAYER});
}

static void hold_key(App *app, SDL_Scancode key) {
    send_key(key, true);
    pass_seconds(app, 0.1);
    send_key(key, false);
    pass_seconds(app, 0.1);
}

static void the_pointer_is_confined_while_it_aims_and_free_in_a_menu(void **state) {
    App *app = play(STORM);
    hold_key(app, SDL_SCANCODE_W);
    assert_true(app->desktop.pointer_confined);
    press(app, NULL, "p");
    assert_false(app->desktop.pointer_confined);
    press(app, NULL, ".");
    assert_true(app->desktop.pointer_confined);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    pass_seconds(app, 0.1);
    assert_false(app->desktop.pointer_confined);
}

static void aiming_with_keys_or_a_pad_frees_the_pointer(void **state) {
    App *app = play(STORM);
    hold_key(app, SDL_SCANCODE_LEFT);
    assert_false(app->desktop.pointer_confined);
    move_mouse(app);
    assert_true(app->desktop.pointer_confined);
    press(app, plug_in_pad(app), "<");
    assert_false(app->desktop.pointer_confined);
}

static void the_pointer_is_free_once_the_run_is_over_and_in_a_replay(void **state) {
    App *app = play(STORM);
    session_end(session_of(app));
    move_mouse(app);
    assert_string_equal(top_screen(app), "run");
    assert_false(app->desktop.pointer_confined);
    open_title(app);
    pass_seconds(app, 0.1);
    drop(app, corpus_path("storm-waves.replay"));
    move_mouse(app);
    assert_true(scenes_top(&app->scenes)->type == &VIEWER_SCREEN);
    assert_false(app->desktop.pointer_confined);
}

static void the_pointer_is_free_while_the_pilot_plays_and_in_the_sandbox(void **state) {
    assert_false(start((Launch){GAME_UIS[STORM], {1, 1}, .first_seat = SEAT_PILOT})
                     ->desktop.pointer_confined);
    test_tidy_up(state);
    assert_false(
        start((Launch){GAME_UIS[STORM], {1, 1, .practice = true}, .first_seat = SEAT_PLAYER})
            ->desktop.pointer_confined);
}

static void in_ember_tide_the_pointer_is_confined_from_a_click_until_a_key_walks(void **state) {
    App *app = play(TIDE);
    assert_false(app->desktop.pointer_confined);
    click_at(app, vec2(200, 200));
    assert_true(app->desktop.pointer_confined);
    hold_key(app, SDL_SCANCODE_W);
    assert_false(app->desktop.pointer_confined);
}

RUN_TESTS(TEST(the_pointer_is_confined_while_it_aims_and_free_in_a_menu),
          TEST(aiming_with_keys_or_a_pad_frees_the_pointer),
          TEST(the_pointer_is_free_once_the_run_is_over_and_in_a_replay),
          TEST(the_pointer_is_free_while_the_pilot_plays_and_in_the_sandbox),
          TEST(in_ember_tide_the_pointer_is_confined_from_a_click_until_a_key_walks))
