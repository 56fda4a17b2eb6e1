#include "support/window.h"

#include "screens/gallery.h"
#include "tide/snapshot.h"

/* A mod in which gems are collected from any distance, so the first draft comes soon. The second
 * needs too much experience to be reached. */
static const char QUICK_DRAFT[] =
    "{'tide': {'rules': {'magnet': 5000, 'xp_first': 1, 'xp_step': 1e6},"
    "'heroes': {'warden': {'health': 5}}}}";

static const TideSnapshot *snapshot_of(const App *app) {
    return session_snapshot(session_of(app));
}

static App *start_tide(const char *mod) {
    App *app = open_app(mod);
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "run");
    return app;
}

static void keys_lead_from_the_title_to_a_retry_and_both_runs_verify(void **state) {
    App *app = open_app(QUICK_DRAFT);
    app->options.record = test_path("run.replay");
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_RETURN);
    send_key(SDL_SCANCODE_D, true);
    pass_seconds(app, 1);
    send_key(SDL_SCANCODE_D, false);
    assert_near(snapshot_of(app)->heroes[0].pose.now.x, 150, 3);

    await_screen(app, "draft", 30);
    pass_seconds(app, 0.4);
    const Hand expected = hand_with(snapshot_of(app)->tables, snapshot_of(app)->heroes[0].hand,
                                    snapshot_of(app)->draft.offers[1]);
    tap_key(app, SDL_SCANCODE_RIGHT);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "run");
    assert_memory_equal(&snapshot_of(app)->heroes[0].hand, &expected, sizeof expected);

    tap_key(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(top_screen(app), "pause");
    tap_key(app, SDL_SCANCODE_ESCAPE);
    await_screen(app, "results", 400);
    assert_int_equal(status_of(app).outcome, OUTCOME_DEAD);
    const uint64_t first = run_hash(session_of(app)->drive->run);

    pass_seconds(app, 0.4);
    tap_key(app, SDL_SCANCODE_RETURN);
    pass_seconds(app, 1);
    assert_near(time_to_seconds(status_of(app).clock.now), 1, 0.05);
    const uint64_t second = run_hash(session_of(app)->drive->run);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_update(app, 0));
    assert_true(verified_file_hash(test_path("run.replay")) == first);
    assert_true(verified_file_hash(test_path("run-2.replay")) == second);
}

static void the_draft_ignores_held_keys_and_its_first_moment(void **state) {
    App *app = start_tide(QUICK_DRAFT);
    send_key(SDL_SCANCODE_SPACE, true);
    await_screen(app, "draft", 30);
    pass_seconds(app, 0.25);
    tap_key(app, SDL_SCANCODE_1);
    pass_seconds(app, 0.1);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_SPACE}});
    pass_seconds(app, 0.1);
    assert_string_equal(top_screen(app), "draft");
    tap_key(app, SDL_SCANCODE_3);
    assert_string_equal(top_screen(app), "run");
}

static void a_draft_can_be_rerolled_banished_from_and_skipped(void **state) {
    App *app = start_tide(QUICK_DRAFT);
    await_screen(app, "draft", 30);
    const DraftActions before = snapshot_of(app)->heroes[0].draft_actions;
    const SDL_Scancode keys[] = {SDL_SCANCODE_R, SDL_SCANCODE_TAB, SDL_SCANCODE_2,
                                 SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        pass_seconds(app, 0.4);
        tap_key(app, keys[i]);
        assert_string_equal(top_screen(app), "draft");
    }
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "run");
    const HeroSnapshot *hero = &snapshot_of(app)->heroes[0];
    assert_memory_equal(
        &hero->draft_actions,
        (&(DraftActions){before.rerolls - 1, before.skips - 1, before.banishes - 1}),
        sizeof before);
    assert_true(hero->hand.weapons.count == 1 && hero->hand.weapons.held[0].level == 1 &&
                hero->hand.charms.count == 0);
}

static void one_press_skips_a_chests_animation_and_the_next_takes_its_prizes(void **state) {
    App *app = start_tide("{'tide': {'sites': {'gift': {'stage': 'marsh', 'from': 0.2, 'distance': "
                          "0, 'pickups': {'chest_gold': 1}}}}}");
    await_screen(app, "chest", 1);
    pass_seconds(app, 0.35);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "chest");
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "run");
    assert_int_equal(snapshot_of(app)->heroes[0].hand.weapons.held[0].level, 6);
}

static void a_pause_stops_the_ticks_and_takes_any_number_of_presses(void **state) {
    App *app = start_tide("{}");
    tap_key(app, SDL_SCANCODE_P);
    const int64_t ticks = status_of(app).clock.ticks;
    for (int i = 0; i < 5000; i++) tap_key(app, SDL_SCANCODE_A);
    assert_int_equal(status_of(app).clock.ticks, ticks);
    tap_key(app, SDL_SCANCODE_P);
    pass_seconds(app, 1);
    assert_near(snapshot_of(app)->heroes[0].pose.now.x, 0, 0);
}

static void losing_the_focus_pauses_and_lets_go_of_the_keys(void **state) {
    App *app = start_tide("{}");
    send_key(SDL_SCANCODE_W, true);
    pass_seconds(app, 0.5);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    await_screen(app, "pause", 0.1);
    const float y = snapshot_of(app)->heroes[0].pose.now.y;
    tap_key(app, SDL_SCANCODE_RETURN);
    await_countdown(app);
    pass_seconds(app, 1);
    assert_true(y > 70 && snapshot_of(app)->heroes[0].pose.now.y == y);
}

static void a_replugged_pad_steers_and_an_idle_stick_does_not_drift(void **state) {
    App *app = start_tide("{}");
    unplug_pad(app, plug_in_pad(app));
    assert_string_equal(top_screen(app), "pause");
    SDL_Joystick *pad = plug_in_pad(app);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_START);
    await_countdown(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 4000);
    pass_seconds(app, 1);
    assert_near(snapshot_of(app)->heroes[0].pose.now.x, 0, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    pass_seconds(app, 1);
    assert_near(snapshot_of(app)->heroes[0].pose.now.x, -150, 3);
    unplug_pad(app, pad);
}

static void the_mouse_chooses_what_it_points_at(void **state) {
    App *app = start_tide("{}");
    tap_key(app, SDL_SCANCODE_ESCAPE);
    SDL_PushEvent(&(SDL_Event){
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 640 / 4, .y = 534 / 4}});
    await_screen(app, "title", 0.1);
}

static void the_results_name_every_danger_but_the_mildest(void **state) {
    for (int is_mildest = 0; is_mildest <= 1; is_mildest++) {
        App *app = open_app(is_mildest ? "{}" : "{'tide': {'dangers': {'0': {'order': 9}}}}");
        assert_true(gallery_open(app, "tide-results", 1, ANY_ERROR));
        pass_seconds(app, 1);
        const char *texts = frame_texts(app);
        assert_contains(texts, "Foes slain");
        assert_int_equal(strstr(texts, ", danger 0") == NULL, is_mildest);
        test_tidy_up(state);
    }
}

static void a_program_that_cannot_quit_returns_to_the_title(void **state) {
    App *app = start_tide("{}");
    open_title_if_no_screen(app);
    assert_string_equal(top_screen(app), "run");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_frame(app, 0));
    open_title_if_no_screen(app);
    assert_string_equal(top_screen(app), "title");
    assert_true(app_frame(app, 0));
}

RUN_TESTS(TEST(keys_lead_from_the_title_to_a_retry_and_both_runs_verify),
          TEST(the_draft_ignores_held_keys_and_its_first_moment),
          TEST(a_draft_can_be_rerolled_banished_from_and_skipped),
          TEST(one_press_skips_a_chests_animation_and_the_next_takes_its_prizes),
          TEST(a_pause_stops_the_ticks_and_takes_any_number_of_presses),
          TEST(losing_the_focus_pauses_and_lets_go_of_the_keys),
          TEST(a_replugged_pad_steers_and_an_idle_stick_does_not_drift),
          TEST(the_mouse_chooses_what_it_points_at),
          TEST(the_results_name_every_danger_but_the_mildest),
          TEST(a_program_that_cannot_quit_returns_to_the_title))
