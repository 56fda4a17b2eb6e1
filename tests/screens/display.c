/* Windows of every shape and density, and how much of the CPU they take. */
#include "support/window.h"

#include "render/camera.h"

static void free_surface(void *surface) {
    SDL_FreeSurface(surface);
}

static void the_pointer_is_right_in_a_window_half_the_size_of_its_output(void **state) {
    SDL_Surface *output = test_defer(
        free_surface, SDL_CreateRGBSurfaceWithFormat(0, 640, 360, 32, SDL_PIXELFORMAT_RGB888));
    App *app = open_app("{}");
    app_close_screens(app);
    const Translator translator = app->ui.canvas->translator;
    canvas_destroy(app->ui.canvas);
    SDL_DestroyRenderer(app->desktop.renderer);
    app->desktop.renderer = SDL_CreateSoftwareRenderer(output);
    app->ui.canvas = canvas_create(app->desktop.renderer, &app->content->assets, ANY_ERROR);
    app->ui.canvas->translator = translator;
    open_title(app);
    SDL_PushEvent(&(SDL_Event){
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 930 / 4, .y = 572 / 4}});
    await_screen(app, "modes", 0.1);
    assert_near(app->ui.canvas->size.x, 640, 0);
}

static void the_page_is_whole_and_centred_in_any_window_at_any_scale(void **state) {
    const Vec2 sizes[] = {{1024, 600}, {1024, 768}, {1920, 1200}, {3440, 1440}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        for (int percent = 70; percent <= 130; percent += 30) {
            const Canvas canvas = {.size = sizes[i],
                                   .display.interface_scale = (float)percent / 100};
            const ViewTransform page = canvas_page_transform(&canvas);
            const Vec2 last = transform_to_pixels(&page, vec2(PAGE_WIDTH, PAGE_HEIGHT));
            assert_true(page.origin.x >= 0 && page.origin.y >= 0);
            assert_near(vec2_distance(vec2_add(page.origin, last), sizes[i]), 0, 2.9);
        }
}

static void without_a_gpu_or_a_sound_device_the_game_still_plays(void **state) {
    App *app = open_app("{}");
    SDL_RendererInfo renderer;
    SDL_GetRendererInfo(app->desktop.renderer, &renderer);
    assert_string_equal(renderer.name, "software");
    assert_null(SDL_GetCurrentAudioDriver());
    press(app, NULL, ">.>>>.");
    pass_seconds(app, 1);
    app_render(app);
    assert_true(status_of(app).clock.ticks >= 60);
}

static void only_play_asks_for_every_frame(void **state) {
    App *app = open_app("{}");
    assert_int_equal(app_activity(app), ACTIVITY_MENU);
    pass_seconds(app, 3.5);
    assert_int_equal(app_activity(app), ACTIVITY_IDLE);
    press(app, NULL, ".");
    assert_int_equal(app_activity(app), ACTIVITY_MENU);
    press(app, NULL, ".");
    pass_seconds(app, 3.5);
    assert_int_equal(app_activity(app), ACTIVITY_PLAY);
}

static void a_frame_lasts_as_long_as_the_cap_and_the_activity_ask(void **state) {
    const int64_t MS = 1000000;
    assert_int_equal(frame_limiter_period(ACTIVITY_PLAY, 0, 30 * MS), 2 * MS);
    assert_int_equal(frame_limiter_period(ACTIVITY_PLAY, 125, 0), 8 * MS);
    assert_int_equal(frame_limiter_period(ACTIVITY_MENU, 240, 30 * MS) / MS, 16);
    assert_int_equal(frame_limiter_period(ACTIVITY_MENU, 30, 0) / MS, 33);
    assert_int_equal(frame_limiter_period(ACTIVITY_IDLE, 0, MS) / MS, 16);
    assert_int_equal(frame_limiter_period(ACTIVITY_IDLE, 0, 30 * MS), 150 * MS);
    assert_int_equal(frame_limiter_period(ACTIVITY_IDLE, 0, 900 * MS), 1000 * MS);
    assert_int_equal(frame_limiter_period(ACTIVITY_HIDDEN, 0, 0), 50 * MS);
}

static void the_camera_trails_and_shakes_within_bounds_at_any_frame_rate(void **state) {
    Camera slow = {0}, fast = {0};
    for (int frame = 0; frame < 6; frame++) camera_trail(&slow, vec2(100, 0), 25, 1.0f / 30);
    for (int frame = 0; frame < 48; frame++) camera_trail(&fast, vec2(100, 0), 25, 1.0f / 240);
    assert_true(slow.lag.x < -5);
    assert_near(slow.lag.x, fast.lag.x, 0.01);
    const Canvas canvas = {.size = {1280, 720}, .display = DEFAULT_DISPLAY_OPTIONS};
    for (int frame = 0; frame < 100; frame++) {
        for (int jolt = 0; jolt < 500; jolt++) camera_jolt(&fast, 50);
        camera_advance(&fast, 0.01f);
        camera_trail(&fast, vec2(1e6f, 0), 25, 0.01f);
        assert_true(vec2_length(camera_shake(&fast, &canvas, (ViewTransform){0}).origin) < 12);
    }
    assert_near(fast.lag.x, -25, 0.1);
}

/* Models colour-blind vision: reduces a colour to the responses of two kinds of cone. */
static Vec2 as_seen(Palette eye, Colour colour) {
    const float r = colour.r, g = colour.g, b = colour.b;
    return eye == PALETTE_RED_GREEN ? vec2(0.33f * r + 0.67f * g, b)
                                    : vec2(r, 0.83f * g + 0.17f * b);
}

static float perceived_distance(Palette eye, Palette palette, uint32_t a, uint32_t b) {
    return vec2_distance(as_seen(eye, palette_shift(palette, rgb(a))),
                         as_seen(eye, palette_shift(palette, rgb(b))));
}

static void a_colour_blind_palette_separates_confusable_colours_and_keeps_greys(void **state) {
    const struct {
        Palette eye;
        uint32_t a, b;
    } PAIRS[] = {{PALETTE_RED_GREEN, DANGER, 0x2FA888},
                 {PALETTE_RED_GREEN, DANGER, LIME},
                 {PALETTE_BLUE_YELLOW, 0x40A0FF, 0x40C060}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const Palette eye = PAIRS[i].eye;
        assert_true(perceived_distance(eye, eye, PAIRS[i].a, PAIRS[i].b) >
                    1.5f * perceived_distance(eye, PALETTE_NORMAL, PAIRS[i].a, PAIRS[i].b));
        const Colour grey = rgb(0x808080), shifted = palette_shift(eye, grey);
        assert_memory_equal(&shifted, &grey, sizeof grey);
    }
}

RUN_TESTS(TEST(the_pointer_is_right_in_a_window_half_the_size_of_its_output),
          TEST(the_page_is_whole_and_centred_in_any_window_at_any_scale),
          TEST(without_a_gpu_or_a_sound_device_the_game_still_plays),
          TEST(only_play_asks_for_every_frame),
          TEST(a_frame_lasts_as_long_as_the_cap_and_the_activity_ask),
          TEST(the_camera_trails_and_shakes_within_bounds_at_any_frame_rate),
          TEST(a_colour_blind_palette_separates_confusable_colours_and_keeps_greys))
