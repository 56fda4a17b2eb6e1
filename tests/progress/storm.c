/* Prism Storm's medals and feats, with the shipped tables. */
#include "support/loading.h"

#include "progress/storm/progress.h"
#include "storm/storm.h"

static void release_profile(void *profile) {
    profile_release(profile);
}

static StormEarnings fresh_earnings(void) {
    const StormTables *tables = content_tables(shipped_content("{}"), &STORM_SCHEMA).rows;
    Profile *profile = test_defer(release_profile, ARENA_NEW(test_arena(), Profile));
    return (StormEarnings){storm_progress(profile, tables),
                           {"run"},
                           ARENA_ARRAY(test_arena(), int, tables->feats.count),
                           0};
}

static int row(const StormEarnings *earnings, const char *table, const char *id) {
    return table_find(STORM_SCHEMA.desc, earnings->progress.tables, table, id);
}

/* Returns a run of that level that has just begun, which a test may alter. */
static StormSnapshot run_of(const StormEarnings *earnings, const char *level, Medal medal) {
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), "level", level);
    const Tables tables = {.schema = &STORM_SCHEMA, .rows = earnings->progress.tables};
    StormSnapshot seen = *(const StormSnapshot *)run_snapshot(
        start_drive(&STORM_GAME, tables, setup, SEAT_IDLE)->run);
    seen.medal = medal;
    return seen;
}

static bool earn(StormEarnings *earnings, const char *level, Medal medal) {
    const StormSnapshot seen = run_of(earnings, level, medal);
    return storm_collect(earnings, &seen, 1);
}

static void a_level_keeps_its_best_medal(void **state) {
    StormEarnings earnings = fresh_earnings();
    assert_true(earn(&earnings, "1", MEDAL_SILVER));
    assert_false(earn(&earnings, "1", MEDAL_BRONZE));
    assert_int_equal(storm_level_medal(earnings.progress, row(&earnings, "levels", "1")),
                     MEDAL_SILVER);
    StormSnapshot daily = run_of(&earnings, "6", MEDAL_GOLD);
    daily.is_daily = true;
    daily.status.outcome = OUTCOME_WON;
    assert_false(storm_collect(&earnings, &daily, 1));
    assert_int_equal(storm_medal_count(earnings.progress), 2);
}

static void medals_open_chapters_and_ships(void **state) {
    StormEarnings earnings = fresh_earnings();
    const int second = row(&earnings, "chapters", "strange_shores"),
              lance = row(&earnings, "ships", "lance");
    assert_int_equal(
        storm_chapter_lock(earnings.progress, row(&earnings, "chapters", "first_light")), NO_ROW);
    earn(&earnings, "1", MEDAL_GOLD);
    assert_int_not_equal(storm_chapter_lock(earnings.progress, second), NO_ROW);
    earn(&earnings, "2", MEDAL_GOLD);
    assert_int_equal(storm_chapter_lock(earnings.progress, second), NO_ROW);
    assert_int_not_equal(storm_ship_lock(earnings.progress, lance), NO_ROW);
    earn(&earnings, "3", MEDAL_GOLD);
    assert_int_equal(storm_ship_lock(earnings.progress, lance), NO_ROW);
}

static void a_total_counts_each_run_once(void **state) {
    StormEarnings earnings = fresh_earnings();
    StormSnapshot seen = run_of(&earnings, "1", MEDAL_NONE);
    seen.records.pickups = 30;
    for (int i = 0; i < 2; i++) storm_collect(&earnings, &seen, 1);
    assert_false(account_has_feat(earnings.progress.account, "special_delivery"));
    earnings.run_id = short_string("another");
    storm_collect(&earnings, &seen, 1);
    assert_true(account_has_feat(earnings.progress.account, "special_delivery"));
}

RUN_TESTS(TEST(a_level_keeps_its_best_medal), TEST(medals_open_chapters_and_ships),
          TEST(a_total_counts_each_run_once))
