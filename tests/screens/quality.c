/* The quality `auto` in the window. tests/render/auto_quality.c tests its controller. */
#include "support/window.h"

#include "app/preferences.h"
#include "screens/registry.h"

/* Reports frames that are far too slow, until `auto` would be at its cheapest level. */
static void overload(App *app) {
    for (int i = 0; i < 100; i++)
        preferences_adapt_quality(
            app,
            (FrameCost){.render_ms = 200 - 20 * (float)app->auto_quality.level, .budget_ms = 16});
}

/* Relaunches with a settings file in the form that 1.0 wrote, which lists only what was changed. */
static void restart_with(App *app, const char *values) {
    test_file("user/settings.json", json("{'version': 1, 'values': {%s}, 'texts': {}}", values));
    restart(app);
}

static void a_quality_chosen_in_an_earlier_version_stays_whatever_the_load(void **state) {
    static const char *const NAMES[] = {"Low", "Medium", "High"};
    App *app = open_app("{}");
    for (int stored = 0; stored < COUNT_OF(NAMES); stored++) {
        restart_with(app, short_string("'display.quality': '%d'", stored).text);
        overload(app);
        assert_string_equal(format_setting(&app->profile, SETTING_QUALITY).text, NAMES[stored]);
        assert_int_equal(app->ui.canvas->display.quality, stored);
        assert_true(app->ui.canvas->display.resolution == 1);
    }
}

static void a_player_who_never_chose_gets_auto_which_starts_as_high(void **state) {
    App *app = open_app("{}");
    restart_with(app, "'sound.music': '50'");
    assert_int_equal(setting_get(&app->profile, SETTING_MUSIC_VOLUME), 50);
    assert_string_equal(format_setting(&app->profile, SETTING_QUALITY).text, "Auto");
    const uint64_t picture = frame_hash(start_playing(app, GAME_UIS[0], 1));
    preferences_set(app, SETTING_QUALITY, QUALITY_HIGH);
    assert_true(frame_hash(app) == picture);
}

/* Returns the mean difference between two frames' channels, and releases them. */
static double difference(Image a, Image b) {
    double total = 0;
    for (int i = 0; i < a.width * a.height; i++)
        total += abs(a.pixels[i].r - b.pixels[i].r) + abs(a.pixels[i].g - b.pixels[i].g) +
                 abs(a.pixels[i].b - b.pixels[i].b);
    total /= 3.0 * a.width * a.height;
    image_release(&a);
    image_release(&b);
    return total;
}

static Image capture(App *app) {
    app_render(app);
    return canvas_capture(app->ui.canvas);
}

static void under_load_both_games_draw_the_same_view_at_a_lower_resolution(void **state) {
    App *app = open_app("{}");
    SDL_SetWindowSize(app->desktop.window, PAGE_WIDTH, PAGE_HEIGHT);
    for (int game = 0; game < GAME_COUNT; game++) {
        start_playing(app, GAME_UIS[game], 1);
        preferences_set(app, SETTING_QUALITY, QUALITY_AUTO);
        overload(app);
        const Image coarse = capture(app);
        assert_int_equal(app->ui.canvas->targets[0].width, coarse.width / 2);
        preferences_set(app, SETTING_QUALITY, QUALITY_LOW);
        const double apart = difference(coarse, capture(app));
        assert_true(apart > 0 && apart < 6);
    }
}

static void the_debug_panel_shows_the_level_which_other_settings_leave_alone(void **state) {
    App *app = start_playing(open_app("{}"), GAME_UIS[0], 1);
    tap_key(app, SDL_SCANCODE_F3);
    assert_contains(frame_texts(app), "Quality, auto\nHigh\nResolution\n100%");
    overload(app);
    preferences_set(app, SETTING_SHAKE, 0);
    assert_contains(frame_texts(app), "Quality, auto\nLow\nResolution\n50%");
}

RUN_TESTS(TEST(a_quality_chosen_in_an_earlier_version_stays_whatever_the_load),
          TEST(a_player_who_never_chose_gets_auto_which_starts_as_high),
          TEST(under_load_both_games_draw_the_same_view_at_a_lower_resolution),
          TEST(the_debug_panel_shows_the_level_which_other_settings_leave_alone))
