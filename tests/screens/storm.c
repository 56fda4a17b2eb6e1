#include "support/window.h"

#include "screens/storm/game_ui.h"
#include "views/storm/death_freeze.h"
#include "views/storm/view.h"

static const StormSnapshot *snapshot_of(const App *app) {
    return session_snapshot(session_of(app));
}

/* Goes from the title screen to the mode screen, and focuses the nth of the classic modes. */
static void focus_mode(App *app, int nth) {
    tap_key(app, SDL_SCANCODE_RIGHT);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "modes");
    for (int i = 0; i < 3 + nth; i++) tap_key(app, SDL_SCANCODE_RIGHT);
}

static App *start_evolved(void) {
    App *app = open_app("{}");
    focus_mode(app, 0);
    tap_key(app, SDL_SCANCODE_RETURN);
    return app;
}

static void hold_key(const App *app, SDL_Scancode key, bool down) {
    if (app->devices.keys[key] != down) send_key(key, down);
}

/* Holds the keys for whichever of the eight directions is nearest to the stick's. `keys` are in the
 * order up, left, down, right. */
static void hold_direction(const App *app, const SDL_Scancode keys[4], Stick stick) {
    const Vec2 lean = stick_to_vec2(stick);
    const float amounts[] = {lean.y, -lean.x, -lean.y, lean.x};
    for (int i = 0; i < 4; i++) hold_key(app, keys[i], amounts[i] > 0.38f);
}

static void press_as_advised(App *app, Pilot *pilot) {
    static const SDL_Scancode MOVE[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                        SDL_SCANCODE_D};
    static const SDL_Scancode AIM[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                       SDL_SCANCODE_RIGHT};
    const Input advice = run_advise(session_of(app)->drive->run, pilot, 0);
    hold_direction(app, MOVE, advice.move);
    hold_direction(app, AIM, advice.aim);
    hold_key(app, SDL_SCANCODE_SPACE, advice.buttons & BUTTON_BOMB);
    pass_seconds(app, 1.0 / 60);
}

static void a_whole_game_by_keys_is_scored_recorded_and_retried_in_one_press(void **state) {
    App *app = open_app("{}");
    app->options.record = test_path("run.replay");
    assert_true(profile_open(&app->profile, test_path(""), ANY_ERROR));
    Launch launch = {
        .game_ui = &STORM_UI,
        .setup = {.seed = 1, .players = 1, .options = {{"mode", "countdown"}}, .option_count = 1},
        .first_seat = SEAT_PLAYER};
    open_run(app, &launch, ANY_ERROR);
    app_update(app, 0);
    Pilot pilot = {0};
    for (int frame = 0; frame < 200 * 60 && strcmp(top_screen(app), "run") == 0; frame++)
        press_as_advised(app, &pilot);
    assert_string_equal(top_screen(app), "results");
    const RunStatus end = status_of(app);
    assert_true(end.outcome == OUTCOME_OVER && end.kills > 1000 && end.score > 1000000);
    assert_true(verified_file_hash(app->options.record) == run_hash(session_of(app)->drive->run));

    pass_seconds(app, 0.4);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_true(strcmp(top_screen(app), "run") == 0 && status_of(app).score == 0);
    profile_release(&app->profile);
    assert_true(profile_open(&app->profile, test_path(""), ANY_ERROR));
    assert_true(kv_store_get(&app->profile.progress, "storm.countdown.score") == end.score);
}

static void each_card_starts_its_mode(void **state) {
    const char *const modes[] = {"tempest",  "boss_rush", "evolved",   "waves",
                                 "pacifism", "countdown", "sanctuary", "extra"};
    App *app = open_app("{'storm': {'modes': {'extra': {'like': 'evolved', 'order': 9}}}}");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        press(app, NULL, ">.>"); /* The screen opens on the mode before. */
        tap_key(app, SDL_SCANCODE_RETURN);
        assert_string_equal(snapshot_of(app)->mode->id, modes[i]);
        open_title(app);
        app_update(app, 0);
    }
}

static void the_waves_start_from_any_that_was_reached(void **state) {
    App *app = open_app("{}");
    kv_store_set(&app->profile.progress, "storm.waves.wave", 3);
    focus_mode(app, 1);
    tap_key(app, SDL_SCANCODE_DOWN);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_int_equal(snapshot_of(app)->wave, 3);
}

static void starting_beyond_the_waves_reached_unlocks_nothing(void **state) {
    App *app = open_app("{}");
    kv_store_set(&app->profile.progress, "storm.waves.wave", 3);
    open_run(app,
             &(Launch){.game_ui = &STORM_UI,
                       .setup = {.players = 1,
                                 .options = {{"mode", "waves"}, {"wave", "20"}},
                                 .option_count = 2},
                       .first_seat = SEAT_PLAYER},
             ANY_ERROR);
    pass_seconds(app, 1);
    app_close_screens(app);
    assert_int_equal(kv_store_get(&app->profile.progress, "storm.waves.wave"), 3);
}

static void a_tap_is_one_bomb_and_a_key_held_from_a_menu_is_none(void **state) {
    App *app = open_app("{}");
    focus_mode(app, 0);
    send_key(SDL_SCANCODE_SPACE, true);
    pass_seconds(app, 0.5);
    assert_int_equal(snapshot_of(app)->bombs, 3);
    send_key(SDL_SCANCODE_SPACE, false);
    pass_seconds(app, 0.1);
    for (int left = 2; left >= 1; left--) {
        tap_key(app, SDL_SCANCODE_SPACE);
        pass_seconds(app, 1.0 / 60);
        assert_int_equal(snapshot_of(app)->bombs, left);
    }
    tap_key(app, SDL_SCANCODE_ESCAPE);
    send_key(SDL_SCANCODE_SPACE, true);
    pass_seconds(app, 0.5);
    assert_true(strcmp(top_screen(app), "run") == 0 && snapshot_of(app)->bombs == 1);
}

static void point_at(App *app, Vec2 place) {
    const ViewTransform transform =
        storm_arena_transform(app->ui.canvas, &snapshot_of(app)->tables->rules);
    const Vec2 pixel = transform_to_pixels(&transform, place);
    SDL_PushEvent(&(SDL_Event){
        .motion = {
            .type = SDL_MOUSEMOTION, .x = round_i(pixel.x), .y = round_i(pixel.y), .xrel = 1}});
    pass_seconds(app, 0.1);
}

static void the_mouse_aims_and_fires_while_held_or_by_option_always(void **state) {
    for (int always = 0; always <= 1; always++) {
        App *app = open_app("{}");
        focus_mode(app, 0);
        if (always) tap_key(app, SDL_SCANCODE_R);
        tap_key(app, SDL_SCANCODE_RETURN);
        point_at(app, vec2(-400, 300));
        assert_near(vec2_distance(snapshot_of(app)->ships[0].aim, vec2(-0.8f, 0.6f)), 0, 0.02);
        assert_int_equal(snapshot_of(app)->shots.count > 0, always);
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
        pass_seconds(app, 0.1);
        assert_true(snapshot_of(app)->shots.count > 0);
        test_tidy_up(state);
    }
}

static void sticks_have_round_dead_zones_and_aim_at_any_angle(void **state) {
    App *app = start_evolved();
    SDL_Joystick *pad = plug_in_pad(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 4000);
    pass_seconds(app, 0.2);
    assert_int_equal(snapshot_of(app)->shots.count, 0);
    /* A square dead zone would snap this to the axis. */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -12000);
    pass_seconds(app, 0.2);
    assert_true(snapshot_of(app)->shots.count > 0);
    assert_near(snapshot_of(app)->ships[0].aim.x / snapshot_of(app)->ships[0].aim.y, 1 / 3.0, 0.01);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    pass_seconds(app, 0.5);
    assert_int_equal(snapshot_of(app)->bombs, 2);
    unplug_pad(app, pad);
}

static void the_mode_screen_opens_on_the_mode_last_played(void **state) {
    App *app = open_app("{}");
    focus_mode(app, 2);
    tap_key(app, SDL_SCANCODE_RETURN);
    replace_screens(app, &STORM_MODES_SCREEN);
    pass_seconds(app, 0.5);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(snapshot_of(app)->mode->id, "pacifism");
}

static void a_death_shows_the_frame_before_it_and_holds_back_its_effects(void **state) {
    App *app = start_evolved();
    pass_seconds(app, 1);
    const StormSnapshot *seen = snapshot_of(app);
    DeathFreeze *freeze = ARENA_NEW(test_arena(), DeathFreeze);
    death_freeze_init(freeze, &seen->tables->rules, test_arena());
    death_freeze_remember(freeze, seen);
    StormSnapshot cleared = *seen;
    cleared.foes.count = 0;
    const Event death = {.kind = STORM_DIED};
    assert_false(death_freeze_hold(freeze, &death) ||
                 death_freeze_shown(freeze, &cleared).foes.count);
    death_freeze_feed(freeze, &death, 1);
    assert_true(death_freeze_hold(freeze, &death) && seen->foes.count > 0);
    assert_int_equal(death_freeze_shown(freeze, &cleared).foes.count, seen->foes.count);
}

static void a_won_level_keeps_its_medal_and_leads_to_the_next(void **state) {
    App *app =
        open_app_with_profile("{'game_version': '1.1', 'storm': {'levels': {'1': {'seconds': 1, "
                              "'goal': 'survive', 'medals': {'bronze': 0}}}}}");
    press(app, NULL, ">...");
    await_screen(app, "results", 5);
    pass_seconds(app, 0.5);
    assert_contains(frame_texts(app), "Next level\n");
    press(app, NULL, ".");
    assert_string_equal(snapshot_of(app)->mode->id, "2");
    restart(app);
    assert_int_equal(kv_store_get(&app->profile.progress, "storm_medal.1"), MEDAL_BRONZE);
}

static void the_next_level_may_have_the_same_order(void **state) {
    App *app = open_app("{'game_version': '1.1', 'storm': {'levels': {'2': {'order': 1}, "
                        "'1': {'seconds': 1, 'goal': 'survive', 'medals': {'bronze': 0}}}}}");
    press(app, NULL, ">...");
    await_screen(app, "results", 5);
    pass_seconds(app, 0.5);
    press(app, NULL, ".");
    assert_string_equal(snapshot_of(app)->mode->id, "2");
}

static void a_feat_is_announced_over_the_run_and_listed_in_its_results(void **state) {
    App *app =
        open_app("{'game_version': '1.1', 'storm': {"
                 "'feats': {'long_reach': {'measure': 'seconds', 'goal': 1}}, "
                 "'levels': {'1': {'seconds': 2, 'goal': 'survive', 'medals': {'bronze': 0}}}}}");
    press(app, NULL, ">...");
    pass_seconds(app, 1.5);
    assert_contains(frame_texts(app), "Long Reach\n");
    await_screen(app, "results", 5);
    assert_contains(frame_texts(app), "Long Reach\n");
}

static void a_locked_level_or_ship_cannot_be_chosen(void **state) {
    App *app = open_app("{}");
    press(app, NULL, ">..v.");
    assert_string_equal(top_screen(app), "campaign");
    press(app, NULL, "xv.>.");
    assert_string_equal(top_screen(app), "ships");
    kv_store_set(&app->profile.progress, "storm_feat.long_reach", 1);
    press(app, NULL, "...");
    assert_string_equal(setup_get(session_setup(session_of(app)), "ship"), "lance");
}

static void holding_the_retry_key_starts_again_once_even_from_the_pause_screen(void **state) {
    App *app = start_evolved();
    for (int paused = 0; paused <= 1; paused++) {
        pass_seconds(app, 2);
        tap_key(app, SDL_SCANCODE_R);
        pass_seconds(app, 1);
        assert_true(status_of(app).clock.now > 3 * (GameTime)SECOND);
        if (paused) press(app, NULL, "p");
        send_key(SDL_SCANCODE_R, true);
        pass_seconds(app, 1.5);
        assert_string_equal(top_screen(app), "run");
        assert_near(time_to_seconds(status_of(app).clock.now), 1.15, 0.1);
        send_key(SDL_SCANCODE_R, false);
    }
}

static void the_results_count_ships_lost_after_the_journal_is_full(void **state) {
    App *app = start_evolved();
    ((Events *)session_events(session_of(app)))->journal_count = JOURNAL_LENGTH;
    await_screen(app, "results", 300);
    const int lives = snapshot_of(app)->mode->lives;
    assert_true(lives > 1);
    assert_contains(frame_texts(app), short_string("\n%d\nShips lost\n", lives).text);
}

RUN_TESTS(TEST(a_whole_game_by_keys_is_scored_recorded_and_retried_in_one_press),
          TEST(each_card_starts_its_mode), TEST(the_waves_start_from_any_that_was_reached),
          TEST(starting_beyond_the_waves_reached_unlocks_nothing),
          TEST(a_tap_is_one_bomb_and_a_key_held_from_a_menu_is_none),
          TEST(the_mouse_aims_and_fires_while_held_or_by_option_always),
          TEST(sticks_have_round_dead_zones_and_aim_at_any_angle),
          TEST(the_mode_screen_opens_on_the_mode_last_played),
          TEST(a_death_shows_the_frame_before_it_and_holds_back_its_effects),
          TEST(a_won_level_keeps_its_medal_and_leads_to_the_next),
          TEST(the_next_level_may_have_the_same_order),
          TEST(a_feat_is_announced_over_the_run_and_listed_in_its_results),
          TEST(a_locked_level_or_ship_cannot_be_chosen),
          TEST(holding_the_retry_key_starts_again_once_even_from_the_pause_screen),
          TEST(the_results_count_ships_lost_after_the_journal_is_full))
