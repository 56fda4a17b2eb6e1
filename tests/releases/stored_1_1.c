/* Checks that a profile saved by version 1.1.0 loads with nothing lost. The profile in tests/corpus
 * was made in the real game window. */
#include "support/window.h"

#include "profile/leaderboard.h"
#include "profile/settings.h"
#include "progress/storm/progress.h"
#include "screens/registry.h"
#include "screens/tide/game_ui.h"

#define SUSPENDED "2027-01-02-0452-01-tide"

static void the_stored_settings_apply(void **state) {
    const App *app = open_stored_profile("1.1.0");
    assert_int_equal(setting_get(&app->profile, SETTING_SLOW_MOTION), 0);
    assert_int_equal(setting_get(&app->profile, SETTING_AUTO_ABILITY), 1);
    assert_int_equal(setting_get(&app->profile, SETTING_BLUETOOTH_RUMBLE), 1);
    assert_int_equal(bindings_action(&app->devices.bindings, SDL_SCANCODE_F), ACTION_ABILITY);
    assert_string_equal(settings_player_name(&app->profile), "Lamplighter");
    assert_string_equal(say(&app->ui, "Language").text, "Idioma");
    assert_false(hints_none_seen(app));
}

static void ember_tides_progress_is_intact(void **state) {
    const Progress progress = progress_of(open_stored_profile("1.1.0"));
    const int might = table_find(TIDE_SCHEMA.desc, progress.tables, "shop", "might");
    assert_true(progress_has_feat(
        progress, table_find(TIDE_SCHEMA.desc, progress.tables, "feats", "high_water")));
    assert_int_equal(progress_get(progress, "count", "million"), 5767);
    assert_int_equal(progress_get(progress, "relics", "bone_flute"), 1);
    assert_int_equal(progress_get(progress, "pairings", "firestorm"), 1);
    assert_int_equal(progress_coins(progress), 5);
    assert_true(progress_refund(progress, might));
    assert_int_equal(progress_coins(progress), 125);
}

static void prism_storms_medal_is_intact(void **state) {
    App *app = open_stored_profile("1.1.0");
    const StormTables *tables = content_tables(shipped_content("{}"), &STORM_SCHEMA).rows;
    assert_int_equal(storm_level_medal(storm_progress(&app->profile, tables),
                                       table_find(STORM_SCHEMA.desc, tables, "levels", "1")),
                     MEDAL_BRONZE);
}

static void the_high_scores_keep_their_order_and_verify(void **state) {
    const struct {
        const char *id;
        int score, rank;
    } runs[] = {{"2027-01-02-0445-01-storm", 75000, 2},
                {"2027-01-02-0446-01-storm", 552750, 1},
                {"2027-01-02-0447-01-tide", 8190, 1}};
    const Archive *archive = &open_stored_profile("1.1.0")->profile.archive;
    assert_int_equal(archive->count, 4);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const RunInfo *run = archive_find(archive, runs[i].id);
        assert_int_equal(run->score, runs[i].score);
        assert_int_equal(leaderboard_rank(archive, run), runs[i].rank);
        verified_file_hash(archive_replay_path(archive, runs[i].id).text);
    }
}

static void the_suspended_run_resumes_and_is_not_paid_twice(void **state) {
    App *app = open_stored_profile("1.1.0");
    assert_string_equal(run_to_resume(app)->id.text, SUSPENDED);
    press(app, NULL, ".");
    await_screen(app, "pause", 10);
    assert_int_equal(status_of(app).score, 1307);
    assert_int_equal(session_of(app)->drive->run->setup.rules_version, 2);
    press(app, NULL, "vvv.>.");
    restart(app);
    assert_null(run_to_resume(app));
    assert_int_equal(progress_get(progress_of(app), "count", "million"), 5767);
    verified_file_hash(archive_replay_path(&app->profile.archive, SUSPENDED).text);
}

static void the_setup_codes_give_the_same_runs(void **state) {
    const Setup tide = setup_of_code(GAMES[0], "K4043-Q0BFH-BDHC4-89FZZ-R001Z-GG6VF-T2FQX-ZRS3B"),
                storm = setup_of_code(GAMES[1], "BC041-9F417-P8KC2-H4");
    assert_true(tide.seed == 2072080266 && storm.seed == 1421639997);
    assert_string_equal(setup_get(&tide, "hero"), "warden");
    assert_contains(setup_get(&tide, "locked"), "high_water");
    assert_string_equal(setup_get(&storm, "mode"), "campaign");
    assert_string_equal(setup_get(&storm, "level"), "1");
}

RUN_TESTS(TEST(the_stored_settings_apply), TEST(ember_tides_progress_is_intact),
          TEST(prism_storms_medal_is_intact), TEST(the_high_scores_keep_their_order_and_verify),
          TEST(the_suspended_run_resumes_and_is_not_paid_twice),
          TEST(the_setup_codes_give_the_same_runs))
