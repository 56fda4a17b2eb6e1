/* Continuing runs that the player left or that a crash interrupted. */
#include "support/window.h"

#include "platform/files.h"
#include "profile/leaderboard.h"
#include "screens/registry.h"
#include "screens/tide/game_ui.h"

/* A mod that gives the hero ten coins each second. */
static const char PURSES[] =
    "{'tide': {'rules': {'xp_first': 1e6}, 'heroes': {'warden': {'health': 1e6}}, 'sites': "
    "{'gift': {"
    "'stage': 'marsh', 'distance': 0, 'from': 0.5, 'every': 1, 'pickups': {'purse': 1}}},"
    "'feats': {'hunter': {'measure': 'kills', 'goal': 1e9, 'total': true}}}}";

static void copy_files(const char *from, const char *to) {
    test_copy_files(test_path(from), test_path(to));
}

/* Waits for pending writes and copies a folder, to capture what a crash here would leave on
 * disk. */
static void back_up_folder(App *app, const char *folder, const char *as) {
    assert_true(profile_check(&app->profile, true, ANY_ERROR));
    copy_files(folder, as);
}

/* Restarts the app with its progress and replays restored from those two copies. */
static void crash_to(App *app, const char *progress, const char *replays) {
    app_close_screens(app);
    profile_release(&app->profile);
    copy_files(progress, "user");
    copy_files(replays, "user/replays");
    restart(app);
}

static void crash(App *app) {
    back_up_folder(app, "user", "progress");
    back_up_folder(app, "user/replays", "replays");
    crash_to(app, "progress", "replays");
}

static const RunInfo *latest(const App *app) {
    return &app->profile.archive.runs[0];
}

static void continue_run(App *app, const char *screen) {
    assert_non_null(run_to_resume(app));
    press(app, NULL, ".");
    await_screen(app, screen, 10);
}

static uint64_t hash_of(const App *app) {
    return run_hash(session_of(app)->drive->run);
}

static void a_left_run_continues_in_the_same_state_with_or_without_its_savestate(void **state) {
    for (int round = 0; round < 4; round++) {
        App *app = open_app_with_profile(PURSES);
        press(app, NULL, round % 2 ? ">.>>>." : "..");
        send_key(SDL_SCANCODE_UP, true);
        pass_seconds(app, 4.3);
        const uint64_t hash = hash_of(app);
        restart(app);
        const Path savestate = archive_savestate_path(&app->profile.archive, latest(app)->id.text);
        assert_true(file_exists(savestate.text));
        if (round >= 2) assert_true(file_write(savestate.text, &(Bytes){0}, ANY_ERROR));
        resume_run(app, latest(app));
        app_update(app, 0);
        assert_int_equal(status_of(app).clock.ticks > 0, round < 2);
        await_screen(app, "pause", 10);
        assert_true(hash_of(app) == hash);
        press(app, NULL, ".");
        pass_seconds(app, 2);
        press(app, NULL, "pvvv.>.");
        const uint64_t last = hash_of(app);
        restart(app);
        assert_true(!run_to_resume(app) && app->profile.archive.count == 1 &&
                    !file_exists(savestate.text));
        assert_true(latest(app)->flags == REPLAY_RESUMED &&
                    latest(app)->ranked == (latest(app)->score > 0));
        assert_true(verified_file_hash(
                        archive_replay_path(&app->profile.archive, latest(app)->id.text).text) ==
                    last);
        test_tidy_up(state);
    }
}

static void a_crash_loses_at_most_a_second(void **state) {
    App *app = open_app_with_profile(PURSES);
    press(app, NULL, "..");
    pass_seconds(app, 13.9);
    crash(app);
    continue_run(app, "pause");
    assert_int_equal(status_of(app).clock.now, 13 * SECOND);
}

static void after_a_pause_and_a_crash_the_title_offers_the_runs_true_time(void **state) {
    App *app = open_app_with_profile(PURSES);
    press(app, NULL, "..");
    pass_seconds(app, 5.5);
    press(app, NULL, "p");
    crash(app);
    assert_int_equal(run_to_resume(app)->seconds, 5);
}

static void a_death_is_final_the_moment_it_happens(void **state) {
    App *app = open_app_with_profile(
        "{'tide': {'rules': {'xp_first': 1e6}, 'heroes': {'warden': {'health': 1}}}}");
    press(app, NULL, "..");
    back_up_folder(app, "user/replays", "at the start");
    while (status_of(app).outcome == OUTCOME_ALIVE) pass_seconds(app, 1.0 / 60);
    crash(app);
    assert_true(!run_to_resume(app) && latest(app)->outcome == OUTCOME_DEAD &&
                leaderboard_rank(&app->profile.archive, latest(app)) == 1);

    /* If the crash comes after the replay's end is written but before its RunInfo is, continuing
     * only shows the results. */
    const ShortString info_file = short_string("%s.json", latest(app)->id.text);
    test_file(
        short_string("replays/%s", info_file.text).text,
        bytes_as_text(test_read(test_path(short_string("at the start/%s", info_file.text).text))));
    crash_to(app, "progress", "replays");
    continue_run(app, "results");
    assert_true(status_of(app).outcome == OUTCOME_DEAD && !run_to_resume(app));
}

static void rewards_are_paid_once_whether_the_progress_or_the_replay_was_saved_last(void **state) {
    for (int progress_is_newer = 0; progress_is_newer <= 1; progress_is_newer++) {
        App *app = open_app_with_profile(PURSES);
        press(app, NULL, "..");
        pass_seconds(app, 12);
        back_up_folder(app, progress_is_newer ? "user/replays" : "user", "older");
        pass_seconds(app, 5);
        back_up_folder(app, progress_is_newer ? "user" : "user/replays", "newer");
        crash_to(app, progress_is_newer ? "newer" : "older", progress_is_newer ? "older" : "newer");
        continue_run(app, "pause");
        press(app, NULL, ".");
        await_countdown(app);
        pass_seconds(app, 8);
        press(app, NULL, "pvvv.>.");
        const TideSnapshot end = *(const TideSnapshot *)session_snapshot(session_of(app));
        restart(app);
        assert_true(end.coins >= 200 && end.status.kills > 5);
        /* The first feat gives 80. */
        assert_int_equal(progress_coins(progress_of(app)), end.coins + 80);
        assert_int_equal(progress_get(progress_of(app), "count", "hunter"), end.status.kills);
        for (int i = 0; i < app->profile.progress.count; i++)
            assert_int_not_equal(strncmp(app->profile.progress.entries[i].name, "run.", 4), 0);
        test_tidy_up(state);
    }
}

static void a_run_whose_end_could_not_be_written_pays_nothing_again(void **state) {
    App *app = open_app_with_profile(PURSES);
    press(app, NULL, "..");
    pass_seconds(app, 12);
    back_up_folder(app, "user/replays", "unfinished");
    press(app, NULL, "pvvv.>.");
    back_up_folder(app, "user", "paid");
    const int64_t coins = progress_coins(progress_of(app));
    crash_to(app, "paid", "unfinished");
    continue_run(app, "pause");
    press(app, NULL, "vvv.>.");
    assert_int_equal(progress_coins(progress_of(app)), coins);
}

static void the_replay_is_repaired_after_a_failed_write(void **state) {
    App *app = open_app_with_profile(PURSES);
    press(app, NULL, "..");
    pass_seconds(app, 2);
    worker_finish(app->profile.worker);
    assert_true(file_remove(archive_replay_path(&app->profile.archive, latest(app)->id.text).text,
                            ANY_ERROR));
    pass_seconds(app, 3);
    worker_finish(app->profile.worker);
    pass_seconds(app, 7.5);
    profile_check(&app->profile, true, ANY_ERROR);
    crash(app);
    continue_run(app, "pause");
    assert_int_equal(status_of(app).clock.now, 12 * SECOND);
}

static void a_continued_run_is_the_newest_and_one_that_cannot_go_on_is_offered_once(void **state) {
    App *app = open_app_with_profile("{}");
    press(app, NULL, "..p^.");
    const ShortString first = latest(app)->id;
    replace_screens(app, GAME_UIS[0]->menus[0]);
    press(app, NULL, ".p^.");
    const ShortString second = latest(app)->id;
    resume_run(app, archive_find(&app->profile.archive, first.text));
    await_screen(app, "pause", 10);
    assert_string_equal(latest(app)->id.text, first.text);
    press(app, NULL, "vvv.>.");
    restart(app);
    assert_string_equal(run_to_resume(app)->id.text, second.text);
    test_file(short_string("user/replays/%s.replay", second.text).text, "spoilt");
    press(app, NULL, ".");
    assert_contains(notice_of(app), "cannot be continued");
    assert_null(run_to_resume(app));
}

static void a_run_goes_on_under_its_own_tables_when_the_mod_is_gone(void **state) {
    App *app = open_app_with_profile("{'tide': {'heroes': {'aaa': {'like': 'warden', 'order': "
                                     "-1}}, 'rules': {'first_hero': 'aaa'}}}");
    press(app, NULL, "..");
    pass_seconds(app, 9);
    const uint64_t hash = hash_of(app);
    app_close_screens(app);
    content_destroy(app_swap_content(app, content_load(&shipped_content("{}")->recipe)));
    restart(app);
    continue_run(app, "pause");
    assert_true(hash_of(app) == hash);
    press(app, NULL, ".");
    await_countdown(app);
    pass_seconds(app, 2);
    app_render(app);
    assert_true(
        progress_has_feat(progress_of(app), table_find(TIDE_SCHEMA.desc, progress_of(app).tables,
                                                       "feats", "first_watch")));
}

static void an_unwritable_disk_is_reported_and_play_continues(void **state) {
    App *app = open_app("{}");
    Error error;
    assert_false(profile_open(&app->profile, test_file("a file", ""), &error));
    press(app, NULL, "..");
    assert_contains(error.message, "cannot make the folder");
    pass_seconds(app, 3);
    worker_finish(app->profile.worker);
    app->disk_quiet_until = 0;
    pass_seconds(app, 1);
    assert_contains(notice_of(app), "cannot write the file");
    assert_true(strcmp(top_screen(app), "run") == 0 &&
                status_of(app).clock.now >= (GameTime)4 * SECOND);
}

RUN_TESTS(TEST(a_left_run_continues_in_the_same_state_with_or_without_its_savestate),
          TEST(a_crash_loses_at_most_a_second),
          TEST(after_a_pause_and_a_crash_the_title_offers_the_runs_true_time),
          TEST(a_death_is_final_the_moment_it_happens),
          TEST(rewards_are_paid_once_whether_the_progress_or_the_replay_was_saved_last),
          TEST(a_run_whose_end_could_not_be_written_pays_nothing_again),
          TEST(the_replay_is_repaired_after_a_failed_write),
          TEST(a_continued_run_is_the_newest_and_one_that_cannot_go_on_is_offered_once),
          TEST(a_run_goes_on_under_its_own_tables_when_the_mod_is_gone),
          TEST(an_unwritable_disk_is_reported_and_play_continues))
