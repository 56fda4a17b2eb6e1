/* Local co-op: several players at one screen. */
#include "support/window.h"

#include "screens/tide/game_ui.h"
#include "session/seats.h"
#include "storm/snapshot.h"

/* A mod in which every hero is unlocked, and the first kill earns a level and some coins. */
static const char MOD[] =
    "{'replaces': ['tide.feats', 'tide.sites'], 'tide': {'rules': {'magnet': 5000, 'xp_first': 1, "
    "'party_xp': 0, 'xp_step': 1e6},"
    " 'feats': {'first': {'measure': 'kills', 'goal': 1, 'unlocks': {'coins': 50}}}}}";

static const TideSnapshot *tide_of(const App *app) {
    return session_snapshot(session_of(app));
}

static void hold(App *app, SDL_Joystick *pad, SDL_GameControllerAxis axis, int lean,
                 double seconds) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(lean * SDL_JOYSTICK_AXIS_MAX));
    pass_seconds(app, seconds);
    SDL_JoystickSetVirtualAxis(pad, axis, 0);
}

/* The keyboard opens the lobby, and each pad joins. */
static void gather(App *app, const char *to_lobby, SDL_Joystick **pads, int count) {
    for (int i = 0; i < count; i++) pads[i] = plug_in_pad(app);
    press(app, NULL, to_lobby);
    assert_string_equal(top_screen(app), "lobby");
    for (int i = 0; i < count; i++) press(app, pads[i], ".");
}

static void unplug_all(App *app, SDL_Joystick **pads, int count) {
    for (int i = 0; i < count; i++) unplug_pad(app, pads[i]);
}

static void four_join_by_a_button_and_each_steers_their_own_hero(void **state) {
    App *app = open_app(MOD);
    SDL_Joystick *pads[4];
    gather(app, ".>.", pads, 4);
    press(app, pads[0], "x."); /* This pad leaves and rejoins, which moves it to the last seat. */
    press(app, pads[1], ".");  /* Only the first player starts the run. */
    assert_string_equal(top_screen(app), "lobby");
    press(app, NULL, ".");
    const TideSnapshot before = *tide_of(app);
    assert_int_equal(before.players, 4);
    for (int i = 1; i < 4; i++)
        assert_int_not_equal(before.heroes[i].hand.hero, before.heroes[0].hand.hero);

    send_key(SDL_SCANCODE_S, true);
    SDL_JoystickSetVirtualAxis(pads[3], SDL_CONTROLLER_AXIS_LEFTY,
                               SDL_JOYSTICK_AXIS_MAX); /* This pad has no seat. */
    hold(app, pads[0], SDL_CONTROLLER_AXIS_LEFTY, -1, 0.5);
    const HeroSnapshot *heroes = tide_of(app)->heroes;
    assert_true(heroes[0].pose.now.y < -50 && heroes[3].pose.now.y > 50);
    assert_true(heroes[1].pose.now.y == 0 && heroes[2].pose.now.y == 0);
    unplug_all(app, pads, 4);
}

static void drafts_take_turns_and_accept_only_the_drafter_and_the_run_earns_coins(void **state) {
    App *app = open_app_with_profile(MOD);
    SDL_Joystick *pad;
    gather(app, ".>.", &pad, 1);
    press(app, NULL, ".");
    await_screen(app, "draft", 30);
    for (int turn = 0; turn < 2; turn++) {
        pass_seconds(app, 0.4);
        press(app, turn ? NULL : pad, ".");
        pass_seconds(app, 0.1);
        assert_int_equal(tide_of(app)->drafting, turn);
        assert_true((app->devices.active_pad != NULL) == turn);
        press(app, turn ? pad : NULL, ".");
    }
    await_screen(app, "run", 0.1);
    pass_seconds(app, 1);
    assert_true(progress_coins(progress_of(app)) >= 50);
    unplug_pad(app, pad);
}

static void a_pad_aims_its_own_ship_and_the_mouse_aims_the_keyboard_players(void **state) {
    App *app = open_app("{}");
    SDL_Joystick *pad;
    gather(app, ">.>>>t", &pad, 1);
    press(app, NULL, ".");
    pass_seconds(app, 0.1);
    send_mouse(app, vec2(100, 380), SDL_MOUSEMOTION);
    hold(app, pad, SDL_CONTROLLER_AXIS_RIGHTX, 1, 0.2);
    const StormSnapshot *seen = session_snapshot(session_of(app));
    assert_true(seen->ships[0].aim.x < -0.9f && seen->ships[1].aim.x > 0.9f);
    assert_true(app->devices.mouse_aims);
    unplug_pad(app, pad);
}

static void an_unplugged_pad_pauses_and_any_other_takes_its_seat(void **state) {
    App *app = open_app("{}");
    SDL_Joystick *pad;
    gather(app, ">.>>>t", &pad, 1);
    press(app, NULL, ".");
    pass_seconds(app, 0.5);
    unplug_pad(app, pad);
    assert_string_equal(top_screen(app), "pause");
    assert_string_equal(seat_note(session_of(app), 1).text, "Press to join");
    pad = plug_in_pad(app);
    press(app, pad, ".");
    assert_string_equal(top_screen(app), "pause");
    press(app, pad, ".");
    pass_seconds(app, 0.5);
    assert_true(seat_is_local_player(session_of(app), 1) && strcmp(top_screen(app), "run") == 0);
    assert_int_equal(session_of(app)->drive->recorder.flags, 0);
    unplug_pad(app, pad);
}

static void a_party_is_suspended_continued_ranked_apart_and_replayed(void **state) {
    App *app = open_app_with_profile("{}");
    SDL_Joystick *pad;
    gather(app, ">.>>>t", &pad, 1);
    press(app, NULL, ".");
    for (int way = 0; way < 8; way++)
        hold(app, pad, way % 2 ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_RIGHTY,
             way % 4 < 2 ? 1 : -1, 0.7);
    const uint64_t left_at = run_hash(session_of(app)->drive->run);
    restart(app);
    press(app, NULL, ".");
    await_screen(app, "pause", 2);
    assert_true(run_hash(session_of(app)->drive->run) == left_at);
    press(app, pad, "..");
    await_countdown(app);
    hold(app, pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 0.3);
    assert_true(((const StormSnapshot *)session_snapshot(session_of(app)))->ships[1].facing.x >
                0.9f);
    press(app, NULL, "pvvv.>.");
    const Session *session = session_of(app);
    const RunInfo *info = &app->profile.archive.runs[0];
    assert_true(info->players == 2 && info->flags == REPLAY_RESUMED && info->score > 0 &&
                session->rank == 1);
    assert_int_equal(personal_best(&app->profile, session->best_key, "score"), 0);
    profile_check(&app->profile, true, ANY_ERROR);
    assert_true(
        verified_file_hash(archive_replay_path(&app->profile.archive, info->id.text).text) ==
        run_hash(session->drive->run));
    unplug_pad(app, pad);
}

static void a_run_in_which_the_pilot_stood_in_is_no_high_score(void **state) {
    App *app = open_app_with_profile("{}");
    SDL_Joystick *pad;
    gather(app, ">.>>>t", &pad, 1);
    press(app, NULL, ".");
    unplug_pad(app, pad);
    press(app, NULL, ".");
    pass_seconds(app, 6);
    press(app, NULL, "pvvv.>.");
    assert_true(status_of(app).score > 0);
    assert_int_equal(session_of(app)->rank, 0);
}

RUN_TESTS(TEST(four_join_by_a_button_and_each_steers_their_own_hero),
          TEST(drafts_take_turns_and_accept_only_the_drafter_and_the_run_earns_coins),
          TEST(a_pad_aims_its_own_ship_and_the_mouse_aims_the_keyboard_players),
          TEST(an_unplugged_pad_pauses_and_any_other_takes_its_seat),
          TEST(a_party_is_suspended_continued_ranked_apart_and_replayed),
          TEST(a_run_in_which_the_pilot_stood_in_is_no_high_score))
