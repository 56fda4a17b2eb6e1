/* Each option takes effect at once, and is saved. */
#include "support/window.h"

#include "app/preferences.h"
#include "driver/replay_format.h"
#include "profile/replay_file.h"
#include "screens/registry.h"

static void every_setting_is_on_a_page_and_outlasts_a_restart(void **state) {
    App *app = open_app_with_profile("{}");
    int before[SETTING_COUNT];
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        before[setting] = setting_get(&app->profile, setting);
    scenes_push(&app->scenes, &OPTIONS_SCREEN, app);
    press(app, NULL, "<v<v<v<v<]<v<v<]<v<v<v<v<v<v<]v<v<v<v<v<");
    restart(app);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        assert_int_not_equal(setting_get(&app->profile, setting), before[setting]);
    assert_true(app->desktop.fullscreen && !app->desktop.vsync &&
                app->ui.canvas->display.reduced_flashing);
}

static void playstation_pads_get_extended_reports_only_by_option(void **state) {
    App *app = open_app_with_profile("{}");
    for (int on = 0; on <= 1; on++) {
        assert_int_equal(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, !on), on);
        assert_int_equal(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, !on), on);
        preferences_step(app, SETTING_BLUETOOTH_RUMBLE, 1);
    }
}

static void a_value_that_was_edited_out_of_range_is_brought_back(void **state) {
    App *app = open_app("{}");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        for (int high = 0; high <= 1; high++) {
            kv_store_set(&app->profile.settings, SETTINGS[setting].name, high ? INT64_MAX : 0);
            assert_int_equal(setting_get(&app->profile, setting),
                             high ? SETTINGS[setting].max : SETTINGS[setting].min);
        }
}

static void a_slider_follows_the_pointer_while_it_is_held(void **state) {
    App *app = open_app("{}");
    scenes_push(&app->scenes, &OPTIONS_SCREEN, app);
    press(app, NULL, "]");
    send_mouse(app, vec2(802, 231), SDL_MOUSEBUTTONDOWN);
    assert_int_equal(setting_get(&app->profile, SETTING_MASTER_VOLUME), 50);
    send_mouse(app, vec2(0, 400), SDL_MOUSEMOTION);
    send_mouse(app, vec2(0, 400), SDL_MOUSEBUTTONUP);
    send_mouse(app, vec2(900, 231), SDL_MOUSEMOTION);
    assert_int_equal(setting_get(&app->profile, SETTING_MASTER_VOLUME), 0);
}

static bool changes_picture(App *app, Setting setting, int value) {
    const uint64_t picture = frame_hash(app), run = run_hash(session_of(app)->drive->run);
    preferences_set(app, setting, value);
    const bool shows = frame_hash(app) != picture;
    preferences_set(app, setting, SETTINGS[setting].default_value);
    assert_true(frame_hash(app) == picture && run_hash(session_of(app)->drive->run) == run);
    return shows;
}

static void each_way_of_drawing_changes_the_picture_and_not_the_run(void **state) {
    const struct {
        Setting setting;
        int value;
    } CHANGES[] = {{SETTING_QUALITY, QUALITY_MEDIUM},     {SETTING_QUALITY, QUALITY_LOW},
                   {SETTING_INTERFACE_SCALE, 130},        {SETTING_SHAKE, 0},
                   {SETTING_EFFECT_OPACITY, 30},          {SETTING_NUMBERS, 0},
                   {SETTING_REDUCED_FLASHING, 1},         {SETTING_PALETTE, PALETTE_RED_GREEN},
                   {SETTING_PALETTE, PALETTE_BLUE_YELLOW}};
    /* An idle hero is hurt every second, whatever the stage does, and the ship is in heavy combat,
     * so every kind of effect appears. */
    App *app =
        open_app("{'tide': {'rules': {'xp_first': 1e6}, 'heroes': {'warden': {'health': 1e6, "
                 "'triggers': {'bleed': {'on': 'timer', 'every': 1, "
                 "'do': {'1': {'effect': 'damage', 'to': 'self'}}}}}}}}");
    for (int game = 0; game < GAME_COUNT; game++) {
        const Launch launch = {GAME_UIS[game], {1, 1}, .first_seat = game ? SEAT_PILOT : SEAT_IDLE};
        Session *session = open_run(app, &launch, ANY_ERROR);
        fast_forward_to(session, game ? 198 : 100, NULL);
        for (int i = 0; i < COUNT_OF(CHANGES); i++) {
            int tries = 0;
            do pass_seconds(app, 0.1);
            while (!changes_picture(app, CHANGES[i].setting, CHANGES[i].value) && ++tries < 50);
            assert_string_equal(tries == 50 ? SETTINGS[CHANGES[i].setting].name : "", "");
        }
    }
}

static void a_slowed_run_takes_fewer_ticks_and_its_score_and_replay_say_so(void **state) {
    App *app = open_app_with_profile("{}");
    press(app, NULL, "..");
    preferences_set(app, SETTING_SPEED, 50);
    const int64_t ticks = status_of(app).clock.ticks;
    pass_seconds(app, 4);
    assert_near((double)(status_of(app).clock.ticks - ticks), 120, 1);
    preferences_set(app, SETTING_SPEED, 100);
    pass_seconds(app, 1);
    press(app, NULL, "pvvv.>.");
    restart(app);
    const RunInfo *info = &app->profile.archive.runs[0];
    assert_true(info->speed == 50 && info->flags == REPLAY_ASSIST && info->ranked);
    Replay *replay = replay_load(archive_replay_path(&app->profile.archive, info->id.text).text,
                                 GAMES, GAME_COUNT, ANY_ERROR);
    assert_int_equal(replay->flags, REPLAY_ASSIST);
    replay_destroy(replay);
}

static void notices_stack_up_fade_and_do_not_repeat(void **state) {
    App *app = open_app("{}");
    const uint64_t without = frame_hash(app);
    const char *const messages[] = {"one", "two", "one", "", "three", "four"};
    for (int i = 0; i < COUNT_OF(messages); i++)
        notice_post(&app->notices, i == 1 ? NOTICE_FAILURE : NOTICE_NEWS, messages[i]);
    assert_true(app->notices.count == MAX_NOTICES && frame_hash(app) != without);
    assert_string_equal(app->notices.shown[0].text.message, "one");
    assert_string_equal(notice_of(app), "four");
    pass_seconds(app, 10);
    assert_int_equal(app->notices.count, 0);
    assert_string_equal(app->notices.failure.message, "two");
}

static void a_frame_cap_between_two_stops_steps_to_either_neighbour(void **state) {
    Profile *profile = &open_app("{}")->profile;
    setting_set(profile, SETTING_FRAME_CAP, 100);
    assert_int_equal(setting_stepped(profile, SETTING_FRAME_CAP, 1), 120);
    assert_int_equal(setting_stepped(profile, SETTING_FRAME_CAP, -1), 90);
}

RUN_TESTS(TEST(every_setting_is_on_a_page_and_outlasts_a_restart),
          TEST(playstation_pads_get_extended_reports_only_by_option),
          TEST(a_value_that_was_edited_out_of_range_is_brought_back),
          TEST(a_slider_follows_the_pointer_while_it_is_held),
          TEST(each_way_of_drawing_changes_the_picture_and_not_the_run),
          TEST(a_slowed_run_takes_fewer_ticks_and_its_score_and_replay_say_so),
          TEST(notices_stack_up_fade_and_do_not_repeat),
          TEST(a_frame_cap_between_two_stops_steps_to_either_neighbour))
