/* Ember Tide between runs: the camp, the shop, feats, and what is saved when. */
#include "support/window.h"

#include "driver/setup_code.h"
#include "screens/tide/game_ui.h"

static App *open_camp(const char *mod) {
    App *app = open_app_with_profile(mod);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "camp");
    return app;
}

/* Reads a progress value from disk, as the next launch would find it if the game were killed
 * here. */
static int64_t on_disk(App *app, const char *name) {
    KeyValueStore store = {0};
    assert_true(profile_check(&app->profile, true, ANY_ERROR) &&
                kv_store_open(&store, test_path("user/progress.json"), (KeyValueFormat){1, NULL},
                              NULL, ANY_ERROR));
    const int64_t value = kv_store_get(&store, name);
    kv_store_release(&store);
    return value;
}

static const char *option(const App *app, const char *name) {
    return setup_get(&session_of(app)->drive->run->setup, name);
}

static void a_locked_hero_cannot_be_chosen_until_the_first_run_earns_her(void **state) {
    App *app = open_camp("{}");
    press(app, NULL, "v>.^.");
    assert_string_equal(option(app, "hero"), "warden");
    pass_seconds(app, 9);
    assert_int_equal(on_disk(app, "tide_feat.first_watch"), 0);
    pass_seconds(app, 1.1);
    assert_int_equal(on_disk(app, "tide_feat.first_watch"), 1);
    assert_int_equal(on_disk(app, "tide_weapons.ember_bolt"), 1);
    replace_screens(app, &TIDE_CAMP_SCREEN);
    press(app, NULL, "v>..");
    assert_string_equal(option(app, "hero"), "reedcutter");
    replace_screens(app, &TIDE_CAMP_SCREEN);
    press(app, NULL, ".");
    assert_string_equal(option(app, "hero"), "reedcutter");
}

static void each_of_the_seven_stages_can_be_chosen_by_keys_pad_and_mouse(void **state) {
    static const char *const STAGE_IDS[] = {"marsh",   "abbey",    "rime", "deluge",
                                            "harbour", "tarfield", "flood"};
    App *app = open_camp("{'game_version': '1.1', 'replaces': ['tide.feats'], 'tide': {}}");
    SDL_Joystick *pad = plug_in_pad(app);
    for (int i = 0; i < COUNT_OF(STAGE_IDS); i++) {
        replace_screens(app, &TIDE_CAMP_SCREEN);
        click_at(app, vec2(372 + 880 * ((float)i + 0.5f) / COUNT_OF(STAGE_IDS), 370));
        click_at(app, vec2(110, 660));
        assert_string_equal(option(app, "stage"), STAGE_IDS[i]);
    }
    replace_screens(app, &TIDE_CAMP_SCREEN);
    press(app, NULL, "vv<..");
    assert_string_equal(option(app, "stage"), "tarfield");
    replace_screens(app, &TIDE_CAMP_SCREEN);
    press(app, pad, "vv>>..");
    assert_string_equal(option(app, "stage"), "marsh");
    unplug_pad(app, pad);
}

static const char PURSES[] = "{'replaces': ['tide.feats', 'tide.waves'], 'tide': {"
                             "'sites': {'gift': {'stage': 'marsh', 'distance': 0, 'from': 0.5, "
                             "'every': 1, 'pickups': {'purse': 1}}},"
                             "'feats': {'saver': {'measure': 'coins', 'goal': 50, 'total': true, "
                             "'unlocks': {'coins': 1000, 'weapon': 'anchor'}},"
                             "          'hoarder': {'measure': 'coins', 'goal': 50}}}}";

static void coins_and_feats_are_saved_as_they_are_earned_and_paid_once(void **state) {
    App *app = open_camp(PURSES);
    for (int run = 0; run < 3; run++) {
        press(app, NULL, ".");
        assert_string_equal(option(app, "locked"), run < 2 ? "saver" : "none");
        pass_seconds(app, 3);
        const int64_t expected[] = {30, 1060, 1090};
        assert_int_equal(on_disk(app, "tide_purse.coins"), expected[run]);
        press(app, NULL, "xvvv.>.");
        pass_seconds(app, 1);
        press(app, NULL, "x");
        assert_int_equal(on_disk(app, "tide_purse.coins"), expected[run]);
    }
    assert_true(on_disk(app, "tide_feat.hoarder") == 0 && on_disk(app, "tide_count.hoarder") == 30);
}

static void a_pilots_run_earns_nothing(void **state) {
    App *app = open_camp(PURSES);
    open_run(app, &(Launch){.game_ui = &TIDE_UI, .setup.players = 1, .first_seat = SEAT_PILOT},
             ANY_ERROR);
    pass_seconds(app, 3);
    app_close_screens(app);
    assert_int_equal(on_disk(app, "tide_purse.coins"), 0);
}

static void the_shop_sells_what_can_be_paid_for_and_gives_it_all_back(void **state) {
    App *app = open_camp("{'tide': {'shop': {'might': {'price': 100, 'price_step': 50, 'stats': "
                         "{'might': 0.25}}}}}");
    progress_earn(progress_of(app), 400);
    press(app, NULL, ">>>.");
    assert_string_equal(top_screen(app), "shop");
    press(app, NULL, "...");
    assert_true(on_disk(app, "tide_shop.might") == 2 && on_disk(app, "tide_purse.coins") == 150);
    press(app, NULL, "x.");
    assert_near(
        ((const TideSnapshot *)session_snapshot(session_of(app)))->heroes[0].stats.of[STAT_MIGHT],
        0.5, 0);
    replace_screens(app, &TIDE_SHOP_SCREEN);
    press(app, NULL, "rr");
    assert_true(on_disk(app, "tide_shop.might") == 0 && on_disk(app, "tide_purse.coins") == 400);
}

static void the_daily_run_ignores_the_players_shop_and_locks(void **state) {
    App *app = open_camp("{}");
    progress_set(progress_of(app), "shop", "revival", 1);
    press(app, NULL, ">>.");
    assert_string_equal(option(app, "locked"), "none");
    assert_true(strlen(option(app, "daily")) == 8 && !strstr(option(app, "shop"), "revival"));
}

static void a_code_that_is_copied_and_typed_starts_the_same_run(void **state) {
    App *app = open_camp("{}");
    press(app, NULL, ".xvvv.>.");
    pass_seconds(app, 0.4);
    press(app, NULL, ">>.");
    const Setup played = setup_copy(&session_of(app)->drive->run->setup, test_arena());
    const Path code = path_format("%s", (char *)test_defer(SDL_free, SDL_GetClipboardText()));
    replace_screens(app, &CODE_SCREEN);
    for (const char *letter = code.text; *letter; letter++) {
        press(app, NULL, ".");
        assert_string_equal(top_screen(app), "code");
        /* Typing must not move the focus, even with a movement key. */
        send_key(SDL_SCANCODE_W, true);
        send_text(app, (char[]){(char)SDL_tolower(*letter), 0});
    }
    press(app, NULL, ".");
    assert_true(session_of(app)->drive->run->setup.seed == played.seed);
    assert_string_equal(option(app, "locked"), setup_get(&played, "locked"));
}

RUN_TESTS(TEST(a_locked_hero_cannot_be_chosen_until_the_first_run_earns_her),
          TEST(each_of_the_seven_stages_can_be_chosen_by_keys_pad_and_mouse),
          TEST(coins_and_feats_are_saved_as_they_are_earned_and_paid_once),
          TEST(a_pilots_run_earns_nothing),
          TEST(the_shop_sells_what_can_be_paid_for_and_gives_it_all_back),
          TEST(the_daily_run_ignores_the_players_shop_and_locks),
          TEST(a_code_that_is_copied_and_typed_starts_the_same_run))
