/* Ember Tide between runs: the camp, the shop, feats, and what is saved when. */
#include "support/window.h"

#include "driver/setup_code.h"
#include "screens/tide/front.h"
#include "screens/tide/measures.h"
#include "screens/tide/progress.h"

static App *open_camp(const char *mod) {
    App *app = open_app_with_profile(mod);
    tap_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(top_screen(app), "camp");
    return app;
}

/* As the next launch would find it, were the game killed now. */
static int64_t on_disk(App *app, const char *name) {
    Ledger ledger = {0};
    assert_true(profile_check(&app->profile, true, &app->trouble) &&
                ledger_open(&ledger, test_path("user/progress.json"), (LedgerFormat){1, NULL}, NULL,
                            &app->trouble));
    const int64_t value = ledger_get(&ledger, name);
    ledger_release(&ledger);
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
    open_alone(app, &TIDE_CAMP_SCREEN);
    press(app, NULL, "v>..");
    assert_string_equal(option(app, "hero"), "reedcutter");
    open_alone(app, &TIDE_CAMP_SCREEN);
    press(app, NULL, ".");
    assert_string_equal(option(app, "hero"), "reedcutter");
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
        press(app, NULL, "xvvv.");
        pass_seconds(app, 1);
        press(app, NULL, "x");
        assert_int_equal(on_disk(app, "tide_purse.coins"), expected[run]);
    }
    assert_true(on_disk(app, "tide_feat.hoarder") == 0 && on_disk(app, "tide_count.hoarder") == 30);
}

static void a_pilots_run_earns_nothing(void **state) {
    App *app = open_camp(PURSES);
    open_run(app, &(Launch){.front = &TIDE_FRONT, .setup.players = 1, .first_seat = SEAT_PILOT},
             &app->trouble);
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
    open_alone(app, &TIDE_SHOP_SCREEN);
    press(app, NULL, "rr");
    assert_true(on_disk(app, "tide_shop.might") == 0 && on_disk(app, "tide_purse.coins") == 400);
}

static void a_row_that_sorts_first_or_a_new_price_changes_nothing_that_was_bought(void **state) {
    Profile profile = {0};
    const TideTables *before = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows,
                     *after = content_tables(
                                  shipped_content(json(
                                      "{'tide': {'shop': {'aaa': {}, 'armour': {'price': 1}}}}")),
                                  &TIDE_SCHEMA)
                                  .rows;
    progress_earn((Progress){&profile, before}, 5000);
    assert_true(progress_buy((Progress){&profile, before},
                             table_find(TIDE_SCHEMA.shape, before, "shop", "armour")));
    const Progress progress = {&profile, after};
    Setup setup = {0};
    progress_outfit(progress, &setup, test_arena());
    assert_string_equal(setup_get(&setup, "shop"), "armour");
    assert_true(progress_refund(progress, table_find(TIDE_SCHEMA.shape, after, "shop", "armour")));
    assert_int_equal(progress_coins(progress), 5000);
    profile_release(&profile);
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
    press(app, NULL, ".xvvv.");
    pass_seconds(app, 0.4);
    press(app, NULL, "<.");
    const Setup played = setup_copy(&session_of(app)->drive->run->setup, test_arena());
    const Path code = path_format("%s", (char *)test_defer(SDL_free, SDL_GetClipboardText()));
    open_alone(app, &CODE_SCREEN);
    for (const char *letter = code.text; *letter; letter++) {
        press(app, NULL, ".");
        assert_string_equal(top_screen(app), "code");
        send_key(SDL_SCANCODE_W, true); /* Whatever key it is, it must not move the focus. */
        SDL_PushEvent(
            &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)SDL_tolower(*letter)}}});
    }
    press(app, NULL, ".");
    assert_true(session_of(app)->drive->run->setup.seed == played.seed);
    assert_string_equal(option(app, "locked"), setup_get(&played, "locked"));
}

static void each_measure_reads_its_own_count(void **state) {
    const TideTables *tables = content_tables(shipped_content("{}"), &TIDE_SCHEMA).rows;
#define ROW(table, id) table_find(TIDE_SCHEMA.shape, tables, table, id)
    FoeTally *tallies = ARENA_ARRAY(test_arena(), FoeTally, tables->foes.count);
    int64_t *taken = ARENA_ARRAY(test_arena(), int64_t, tables->pickups.count);
    tallies[ROW("foes", "cairn")].slain = 21;
    taken[ROW("pickups", "chest_wood")] = 2, taken[ROW("pickups", "chest_gold")] = 1,
                         taken[ROW("pickups", "shrine_life")] = 4;
    TideSnapshot seen = {tables,
                         {.clock.now = (GameTime)90 * SECOND, .kills = 50, .peak_foes = 60},
                         .danger = 2,
                         .level = 9,
                         .coins = 70,
                         .deeds = {11, 12, 13, 0, (GameTime)14 * SECOND},
                         .foe_tallies = tallies,
                         .pickups_taken = taken};
    seen.heroes[0] = (HeroSight){
        .hand.weapons = {{{ROW("weapons", "sunlance"), 1, ROW("weapons", "ember_bolt")}}, 1},
        .damage_by_slot = {500},
        .other_damage = 5};
    const FeatRow any = {.hero = NO_ROW,
                         .stage = NO_ROW,
                         .danger = NO_ROW,
                         .weapon = NO_ROW,
                         .charm = NO_ROW,
                         .foe = NO_ROW,
                         .pickup = NO_ROW};
    const double expected[] = {90, 9, 50, 70, 11, 12, 8, 505, 7, 3, 4, 13, 60, 14};
    FeatRow feat = any;
    for (feat.measure = 0; feat.measure < COUNT_OF(expected); feat.measure++)
        assert_near(measure_feat(&seen, seen.heroes, &feat), expected[feat.measure], 0);
#define EXPECT(kind, field, row, count)                                                            \
    feat = any, feat.measure = (kind), feat.field = (row),                                         \
    assert_near(measure_feat(&seen, seen.heroes, &feat), count, 0)
    EXPECT(MEASURE_KILLS, foe, ROW("foes", "cairn"), 21);
    EXPECT(MEASURE_ITEM_LEVEL, weapon, ROW("weapons", "sunlance"), 1);
    EXPECT(MEASURE_DAMAGE, weapon, ROW("weapons", "ember_bolt"), 500);
    EXPECT(MEASURE_DAMAGE, weapon, ROW("weapons", "anchor"), 0);
    EXPECT(MEASURE_PICKUPS, pickup, ROW("pickups", "chest_gold"), 1);
    EXPECT(MEASURE_WINS, danger, 1, 11);
    EXPECT(MEASURE_WINS, danger, 3, 0);
    EXPECT(MEASURE_WINS, hero, 1, 0);
    EXPECT(MEASURE_WINS, stage, 1, 0);
}

RUN_TESTS(TEST(a_locked_hero_cannot_be_chosen_until_the_first_run_earns_her),
          TEST(coins_and_feats_are_saved_as_they_are_earned_and_paid_once),
          TEST(a_pilots_run_earns_nothing),
          TEST(the_shop_sells_what_can_be_paid_for_and_gives_it_all_back),
          TEST(a_row_that_sorts_first_or_a_new_price_changes_nothing_that_was_bought),
          TEST(the_daily_run_ignores_the_players_shop_and_locks),
          TEST(a_code_that_is_copied_and_typed_starts_the_same_run),
          TEST(each_measure_reads_its_own_count))
