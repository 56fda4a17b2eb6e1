/* The hints that teach a new player. */
#include "support/window.h"

#include "screens/registry.h"

static void each_hint_is_shown_once_until_they_are_asked_for_again(void **state) {
    App *app = open_app_with_profile("{}");
    press(app, NULL, ">.>>>.");
    pass_seconds(app, 1);
    assert_contains(run_screen_of(app)->hints.text.text, "Fly with W A S D");
    press(app, NULL, "p");
    pass_seconds(app, 20);
    press(app, NULL, "p");
    assert_contains(run_screen_of(app)->hints.text.text, "Fly with");
    await_countdown(app);
    pass_seconds(app, 6);
    restart(app);
    press(app, NULL, ">..");
    assert_contains(run_screen_of(app)->hints.text.text, "Aim and fire");
    press(app, NULL, "pv.[[^^.xxp");
    pass_seconds(app, 0.1);
    assert_true(hints_none_seen(app));
}

static void a_cue_interrupts_a_lesson_and_is_shown_once(void **state) {
    App *app =
        open_app_with_profile("{'tide': {'stages': {'marsh': {'geometry': {'dam': {'x': 200, "
                              "'height': 200, 'radius': 9}},"
                              "'triggers': {'early': {'on': 'timer', 'at': 2, 'do': {'1': "
                              "{'effect': 'surge', 'foe': 'fry',"
                              "'angle': 0, 'distance': -900, 'ribbon': {'warning': 30}}}}}}}}}");
    start_playing(app, GAME_UIS[0], 1);
    pass_seconds(app, 1);
    assert_contains(run_screen_of(app)->hints.text.text, "Walk with");
    pass_seconds(app, 2);
    assert_contains(run_screen_of(app)->hints.text.text, "A surge is coming");
    pass_seconds(app, 6);
    assert_contains(run_screen_of(app)->hints.text.text, "Walk with");
}

static void a_surge_interrupts_the_hint_about_the_ability(void **state) {
    App *app = open_app_with_profile(
        "{'tide': {'heroes': {'*': {'health': 1e6}}, 'foes': {'lurker': {'health': 1e6, 'speed': "
        "0}},"
        "'stages': {'marsh': {'geometry': {'dam': {'x': 200, 'height': 200, 'radius': 9}},"
        "'triggers': {'crowd': {'on': 'start', 'do': {'1': {'effect': 'spawn', 'foe': 'lurker', "
        "'from': 'world', "
        "'repeat': 20, 'angle': '18 * index', 'distance': 100}}},"
        "'early': {'on': 'timer', 'at': 2, 'do': {'1': {'effect': 'surge', 'foe': 'fry',"
        "'angle': 0, 'distance': -900, 'ribbon': {'warning': 30}}}}}}}}}");
    start_playing(app, GAME_UIS[0], 1);
    pass_seconds(app, 1);
    assert_contains(run_screen_of(app)->hints.text.text, "use your ability");
    pass_seconds(app, 1.5);
    assert_contains(run_screen_of(app)->hints.text.text, "A surge is coming");
}

static void a_lesson_that_has_been_read_does_not_return_after_a_cue(void **state) {
    App *app = open_app_with_profile("{}");
    Launch launch = {GAME_UIS[1], {.seed = 1, .players = 1}};
    setup_set(&launch.setup, test_arena(), "mode", "campaign");
    setup_set(&launch.setup, test_arena(), "level", "1");
    open_run(app, &launch, ANY_ERROR);
    pass_seconds(app, 3);
    assert_contains(run_screen_of(app)->hints.text.text, "Fly with");
    pass_seconds(app, 2);
    assert_contains(run_screen_of(app)->hints.text.text, "dashes");
    pass_seconds(app, 6);
    assert_contains(run_screen_of(app)->hints.text.text, "Aim and fire");
}

RUN_TESTS(TEST(each_hint_is_shown_once_until_they_are_asked_for_again),
          TEST(a_cue_interrupts_a_lesson_and_is_shown_once),
          TEST(a_surge_interrupts_the_hint_about_the_ability),
          TEST(a_lesson_that_has_been_read_does_not_return_after_a_cue))
