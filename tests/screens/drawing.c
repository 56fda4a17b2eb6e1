#include "support/window.h"

#include "screens/gallery.h"
#include "screens/registry.h"

static Session *watch_pilot(App *app, const GameUi *game_ui) {
    Error error;
    Session *session = open_run(
        app,
        &(Launch){.game_ui = game_ui, .setup = {.seed = 2, .players = 1}, .first_seat = SEAT_PILOT},
        &error);
    app_update(app, 0);
    return session;
}

static int count_lit_pixels(App *app) {
    Image frame = canvas_capture(app->ui.canvas);
    int lit = 0;
    for (int i = 0; i < frame.width * frame.height; i++)
        lit += frame.pixels[i].r + frame.pixels[i].g + frame.pixels[i].b > 200;
    image_release(&frame);
    return lit;
}

static void a_run_is_the_same_headless_and_however_often_it_is_drawn(void **state) {
    App *app = open_app("{}");
    for (int game = 0; game < GAME_COUNT; game++)
        for (int every = 1; every <= 7; every += 6) {
            Session *session = watch_pilot(app, GAME_UIS[game]);
            fast_forward_to(session, 60, NULL);
            for (int frame = 0; frame < 42; frame++) {
                pass_seconds(app, 1.0 / 60);
                if (frame % every == 0) app_render(app);
            }
            const Run *drawn = session->drive->run;
            Drive *headless = start_drive(GAMES[game], drawn->tables, drawn->setup, SEAT_PILOT);
            while (run_status(headless->run).clock.ticks < run_status(drawn).clock.ticks)
                drive_tick(headless);
            assert_true(run_hash(headless->run) == run_hash(drawn));
        }
}

static void every_screen_draws_something_of_its_own_in_a_few_calls(void **state) {
    App *app = open_app("{}");
    Bytes names = {0};
    gallery_list(&names);
    uint64_t previous = 0;
    for (char *name = strtok((char *)names.data, "\n"); name; name = strtok(NULL, "\n")) {
        Error error;
        assert_true(gallery_open(app, name, 20, &error));
        assert_true(app_screenshot(app, test_path("frame.png"), &error));
        assert_contains(name, top_screen(app));
        const uint64_t hash = frame_hash(app);
        assert_true(hash != previous && count_lit_pixels(app) > 100);
        assert_in_range(app->ui.canvas->pool.draw_calls, 1,
                        strcmp(top_screen(app), "run") == 0 ? 24 : 32);
        previous = hash;
    }
    bytes_release(&names);
}

static void frames_between_two_ticks_differ(void **state) {
    App *app = open_app("{'tide': {'rules': {'tick_hz': 5}}}");
    Session *session = watch_pilot(app, GAME_UIS[0]);
    fast_forward_to(session, 15, NULL);
    session->accumulator = (TickAccumulator){0};
    const uint64_t early = frame_hash(app);
    assert_true(frame_hash(app) == early);
    session->accumulator = accumulator_at_tick();
    assert_true(frame_hash(app) != early);
}

static void the_picture_survives_a_reset_of_the_graphics_device(void **state) {
    App *app = open_app("{}");
    watch_pilot(app, GAME_UIS[0]);
    const uint64_t before = frame_hash(app);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_TARGETS_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    app_update(app, 0);
    assert_true(frame_hash(app) == before);
}

RUN_TESTS(TEST(a_run_is_the_same_headless_and_however_often_it_is_drawn),
          TEST(every_screen_draws_something_of_its_own_in_a_few_calls),
          TEST(frames_between_two_ticks_differ),
          TEST(the_picture_survives_a_reset_of_the_graphics_device))
