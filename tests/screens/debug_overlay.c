/* The F3 panel. */
#include "support/window.h"

#include "screens/registry.h"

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
        press(app, NULL, "pvvv.>.");
        const uint64_t hash = run_hash(session_of(app)->drive->run);
        restart(app);
        const RunInfo *run = &app->profile.archive.runs[0];
        assert_true(run->flags == REPLAY_PRACTICE && !run->ranked);
        assert_true(verified_file_hash(
                        archive_replay_path(&app->profile.archive, run->id.text).text) == hash);
        test_tidy_up(state);
    }
}

/* Counts the pixels that are nearly as red as a foe's hitbox, in the half that has no panel. */
static int count_red_pixels(App *app) {
    app_render(app);
    Image frame = canvas_capture(app->ui.canvas);
    int count = 0;
    for (int i = 0; i < frame.width * frame.height; i++) {
        const Colour pixel = frame.pixels[i];
        count += i % frame.width < frame.width / 2 && pixel.r > 120 && pixel.r > 2 * pixel.g;
    }
    image_release(&frame);
    return count;
}

static void a_second_press_draws_hitboxes_and_a_third_hides_all(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        App *app = open_app("{}");
        const Launch launch = {GAME_UIS[game], {.seed = 2, .players = 1}, .first_seat = SEAT_PILOT};
        fast_forward_to(open_run(app, &launch, ANY_ERROR), 90, NULL);
        app_update(app, 0);
        const uint64_t hidden = frame_hash(app), run = run_hash(session_of(app)->drive->run);
        int red[DEBUG_LEVEL_COUNT];
        for (int level = 0; level < DEBUG_LEVEL_COUNT; level++) {
            red[level] = count_red_pixels(app);
            send_key(SDL_SCANCODE_F3, true), send_key(SDL_SCANCODE_F3, false);
            app_update(app, 0);
        }
        assert_int_equal(red[DEBUG_TIMINGS], red[DEBUG_OFF]);
        assert_in_range(red[DEBUG_HITBOXES], red[DEBUG_OFF] + 10, 100000);
        assert_true(frame_hash(app) == hidden && run_hash(session_of(app)->drive->run) == run);
        test_tidy_up(state);
    }
}

RUN_TESTS(TEST(it_times_each_system_and_looking_changes_nothing),
          TEST(a_new_tick_rate_or_time_scale_is_practice_and_still_verifies),
          TEST(a_second_press_draws_hitboxes_and_a_third_hides_all))
