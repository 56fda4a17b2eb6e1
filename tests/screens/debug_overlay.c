/* The F3 panel. */
#include "support/window.h"

static void it_times_each_system_and_looking_changes_nothing(void **state) {
    App *app = open_app_with_profile("{}");
    press(app, NULL, "..");
    const uint64_t hidden = frame_hash(app);
    tap_key(app, SDL_SCANCODE_F6);
    send_key(SDL_SCANCODE_F3, true);
    app_update(app, 0);
    assert_true(frame_hash(app) != hidden);
    pass_seconds(app, 2);
    const Run *run = session_of(app)->drive->run;
    int crowd = 0;
    while (strcmp(run->meter.names[crowd], "crowd") != 0) crowd++;
    assert_true(run_screen_of(app)->overlay.system_ms[crowd] > 0 &&
                run_screen_of(app)->overlay.draw_calls > 0);
    assert_true(status_of(app).clock.hz == 60 && session_of(app)->ranked);
}

static void a_new_tick_rate_or_time_scale_is_practice_and_still_verifies(void **state) {
    for (int scaled = 0; scaled <= 1; scaled++) {
        App *app = open_app_with_profile("{}");
        press(app, NULL, "..");
        tap_key(app, SDL_SCANCODE_F3);
        for (int i = 0; i < 2; i++)
            tap_key(app, scaled ? SDL_SCANCODE_F8 : SDL_SCANCODE_F5), pass_seconds(app, 0.1);
        const Clock before = status_of(app).clock;
        pass_seconds(app, 2);
        assert_near((double)(status_of(app).clock.ticks - before.ticks), scaled ? 480 : 60, 1);
        assert_near(time_to_seconds(status_of(app).clock.now - before.now), scaled ? 8 : 2, 0.05);
        press(app, NULL, "pvvv.");
        const uint64_t hash = run_hash(session_of(app)->drive->run);
        restart(app);
        const RunInfo *run = &app->profile.archive.runs[0];
        assert_true(run->flags == REPLAY_PRACTICE && !run->ranked);
        assert_true(verified_file_hash(
                        archive_replay_path(&app->profile.archive, run->id.text).text) == hash);
        test_tidy_up(state);
    }
}

RUN_TESTS(TEST(it_times_each_system_and_looking_changes_nothing),
          TEST(a_new_tick_rate_or_time_scale_is_practice_and_still_verifies))
