/* Nothing that a player has earned is lost, or paid twice, when the disk fails for a while. */
#include "support/window.h"

#include "platform/files.h"
#include "progress/tide/progress.h"
#include "screens/quitting.h"
#include "screens/tide/game_ui.h"

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#endif

/* A purse of 10 coins drops on the hero each second, and 20 coins earn a feat that pays 1,000. */
static const char PURSES[] = "{'replaces': ['tide.feats', 'tide.waves'], 'tide': {"
                             "'sites': {'gift': {'stage': 'marsh', 'distance': 0, 'from': 0.5, "
                             "'every': 1, 'pickups': {'purse': 1}}},"
                             "'feats': {'saver': {'measure': 'coins', 'goal': 20, 'total': true, "
                             "'unlocks': {'coins': 1000}}}}}";

static Session *start_tide(App *app) {
    return open_run(app, &(Launch){.game_ui = &TIDE_UI, .setup = {.seed = 1, .players = 1}},
                    ANY_ERROR);
}

static int64_t coins_of(App *app) {
    return progress_coins(progress_of(app));
}

#ifndef _WIN32
typedef enum Fault { DISK_FULL, FOLDER_DELETED, FAULT_COUNT } Fault;

/* The disk fails at one file operation, and recovers some operations later. */
typedef struct Outage {
    Fault fault;
    int begins, lasts;
    int operations; /* How many there have been so far. */
    const char *folder;
} Outage;

static void set_disk_full(bool full) {
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void before_operation(void *context) {
    Outage *outage = context;
    const int since = outage->operations++ - outage->begins;
    if (outage->fault == DISK_FULL) set_disk_full(since >= 0 && since < outage->lasts);
    if (outage->fault == FOLDER_DELETED && since == 0)
        path_rename(outage->folder, path_format("%s deleted", outage->folder).text, ANY_ERROR);
}

/* Waits for the worker after each frame, so that the operations are the same every time. */
static void play_seconds(App *app, double seconds) {
    for (int frame = 0; frame < seconds * 20; frame++) {
        app_update(app, 50000000);
        worker_owes(app->profile.worker, ANY_ERROR);
    }
}

/* Plays a run through the outage, leaves it, and starts the game again on a healthy disk. */
static void play_through(App *app, Outage *outage, bool to_the_end) {
    profile_release(&app->profile);
    test_remove_tree(test_path("user"));
    test_remove_tree(test_path("user/replays deleted"));
    restart(app);
    worker_watch(app->profile.worker, before_operation, outage);
    Session *session = start_tide(app);
    play_seconds(app, 3);
    if (to_the_end) session_end(session);
    app_close_screens(app);
    worker_owes(app->profile.worker, ANY_ERROR);
    worker_watch(app->profile.worker, NULL, NULL);
    set_disk_full(false);
    restart(app);
}

static void an_outage_at_any_file_operation_loses_nothing_and_pays_nothing_twice(void **state) {
    App *app = open_app_with_profile(PURSES);
    Random random = random_stream(16, "outages");
    for (int to_the_end = 0; to_the_end <= 1; to_the_end++) {
        Outage none = {.begins = INT32_MAX};
        play_through(app, &none, to_the_end);
        assert_in_range(none.operations, 10, 100);
        for (int i = 0; i < none.operations * FAULT_COUNT; i++) {
            Outage outage = {(Fault)(i % FAULT_COUNT), i / FAULT_COUNT,
                             1 + random_below(&random, none.operations), 0,
                             test_path("user/replays")};
            play_through(app, &outage, to_the_end);
            assert_int_equal(coins_of(app), 1030);
            assert_true(progress_has_feat(progress_of(app), 0));
            /* Deleting the folder of replays late in a run takes the run with it. */
            if (outage.fault == DISK_FULL)
                assert_int_equal(run_to_resume(app) != NULL, !to_the_end);
            if (!run_to_resume(app)) continue;
            resume_run(app, run_to_resume(app));
            await_screen(app, "pause", 10);
            app_close_screens(app);
            assert_int_equal(coins_of(app), 1030);
        }
    }
}

static void a_deleted_user_folder_is_made_again(void **state) {
    App *app = open_app_with_profile(PURSES);
    Session *session = start_tide(app);
    play_seconds(app, 1);
    test_remove_tree(test_path("user"));
    play_seconds(app, 2);
    session_end(session);
    const uint64_t hash = run_hash(session->drive->run);
    restart(app);
    const Archive *archive = &app->profile.archive;
    assert_true(coins_of(app) == 1030 && archive->count == 1);
    assert_true(verified_file_hash(archive_replay_path(archive, archive->runs->id.text).text) ==
                hash);
}
#else
/* Windows has no limit on a file's size, and cannot delete a folder that holds an open lock. */
static void an_outage_at_any_file_operation_loses_nothing_and_pays_nothing_twice(void **state) {
    skip();
}

static void a_deleted_user_folder_is_made_again(void **state) {
    skip();
}
#endif

/* Earns 10 coins while a folder stands where the progress file's temporary copy belongs. */
static App *app_with_unsaved_coins(void) {
    App *app = open_app_with_profile(PURSES);
    test_file("user/progress.json.part/obstacle", "");
    start_tide(app);
    pass_seconds(app, 1);
    return app;
}

static void close_window(App *app) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_update(app, 0));
}

static void quitting_with_unsaved_progress_asks_until_it_is_saved(void **state) {
    App *app = app_with_unsaved_coins();
    close_window(app);
    for (int i = 0; i < 2; i++) {
        assert_true(ask_if_unsaved(app));
        assert_contains(notice_of(app), "progress.json: cannot write the file");
        press(app, NULL, ".");
        assert_int_equal(app->scenes.count, 0);
    }
    test_remove_tree(test_path("user/progress.json.part"));
    assert_false(ask_if_unsaved(app));
    restart(app);
    assert_int_equal(coins_of(app), 10);
}

static void the_player_may_quit_without_saving(void **state) {
    App *app = app_with_unsaved_coins();
    close_window(app);
    assert_true(ask_if_unsaved(app));
    press(app, NULL, ">.");
    assert_true(app->scenes.count == 0 && !ask_if_unsaved(app));
}

static void unsaved_progress_survives_a_visit_to_a_total_conversion(void **state) {
    App *app = app_with_unsaved_coins();
    app_close_screens(app);
    assert_true(profile_choose_progress(&app->profile, "another", ANY_ERROR));
    assert_int_equal(coins_of(app), 0);
    assert_true(profile_choose_progress(&app->profile, "", ANY_ERROR));
    assert_int_equal(coins_of(app), 10);
}

static void a_run_whose_files_were_away_for_a_launch_is_not_paid_again(void **state) {
    static const char *const EXTENSIONS[] = {"replay", "json"};
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        App *app = open_app_with_profile(PURSES);
        start_tide(app);
        pass_seconds(app, 1);
        restart(app);
        const char *file = test_path(
            short_string("user/replays/%s.%s", run_to_resume(app)->id.text, EXTENSIONS[i]).text);
        assert_true(path_rename(file, test_path("away"), ANY_ERROR) &&
                    file_remove(backup_of(file).text, ANY_ERROR));
        restart(app);
        assert_null(run_to_resume(app));
        progress_save(progress_of(app));
        assert_true(path_rename(test_path("away"), file, ANY_ERROR));
        restart(app);
        resume_run(app, run_to_resume(app));
        await_screen(app, "pause", 10);
        app_close_screens(app);
        assert_int_equal(coins_of(app), 10);
        test_tidy_up(state);
    }
}

static void ending_a_run_asks_first(void **state) {
    App *app = open_app_with_profile("{}");
    start_tide(app);
    press(app, NULL, "pvvv.");
    assert_string_equal(top_screen(app), "question");
    press(app, NULL, ".");
    assert_true(strcmp(top_screen(app), "pause") == 0 && !session_of(app)->ended);
    press(app, NULL, ".>.");
    assert_true(strcmp(top_screen(app), "results") == 0 && session_of(app)->ended);
}

static void ending_a_run_at_an_unopened_chest_pays_its_coins(void **state) {
    int64_t paid[2];
    for (int opened = 0; opened <= 1; opened++) {
        App *app =
            open_app_with_profile("{'replaces': ['tide.feats', 'tide.waves'], 'tide': {'pickups': "
                                  "{'box': {'effect': 'chest', 'coins': 70, 'sprite': 'coin'}},"
                                  "'sites': {'gift': {'stage': 'marsh', 'distance': 0, 'from': "
                                  "0.5, 'every': 100, 'pickups': {'box': 1}}}}}");
        Session *session = start_tide(app);
        await_screen(app, "chest", 5);
        for (int i = 0; opened && i < 20 && session_status(session).waiting; i++)
            pass_seconds(app, 0.5), press(app, NULL, ".");
        assert_int_equal(session_status(session).waiting, !opened);
        session_end(session);
        paid[opened] = coins_of(app);
        test_tidy_up(state);
    }
    assert_true(paid[0] == 70 && paid[1] == 70);
}

static void a_run_is_continued_from_where_it_was_left_while_its_replay_is_owed(void **state) {
    App *app = open_app_with_profile(PURSES);
    const Session *session = start_tide(app);
    pass_seconds(app, 1);
    app_finish_writes(app);
    const Path replay = archive_replay_path(&app->profile.archive, session->autosave.id.text);
    assert_true(folder_make(path_format("%s.part/obstacle", replay.text).text, ANY_ERROR) &&
                file_remove(replay.text, ANY_ERROR));
    pass_seconds(app, 1);
    const GameTime left_at = status_of(app).clock.now;
    press(app, NULL, "p^..");
    await_screen(app, "pause", 10);
    assert_int_equal(status_of(app).clock.now, left_at);
    assert_int_equal(coins_of(app), 1020);
}

static void a_run_whose_replay_is_away_can_be_continued_when_it_is_back(void **state) {
    App *app = open_app_with_profile("{}");
    start_tide(app);
    pass_seconds(app, 1);
    restart(app);
    const Path replay = archive_replay_path(&app->profile.archive, run_to_resume(app)->id.text);
    assert_true(path_rename(replay.text, test_path("away"), ANY_ERROR));
    press(app, NULL, ".");
    assert_contains(notice_of(app), "cannot open the file");
    assert_true(path_rename(test_path("away"), replay.text, ANY_ERROR));
    press(app, NULL, ".");
    await_screen(app, "pause", 10);
}

static void starting_again_asks_first(void **state) {
    App *app = open_app_with_profile("{}");
    start_tide(app);
    press(app, NULL, "pvv..");
    assert_true(strcmp(top_screen(app), "pause") == 0 && app->profile.archive.count == 1);
    press(app, NULL, ".>.");
    assert_true(strcmp(top_screen(app), "run") == 0 && app->profile.archive.count == 2);
}

RUN_TESTS(TEST(an_outage_at_any_file_operation_loses_nothing_and_pays_nothing_twice),
          TEST(a_deleted_user_folder_is_made_again),
          TEST(quitting_with_unsaved_progress_asks_until_it_is_saved),
          TEST(the_player_may_quit_without_saving),
          TEST(unsaved_progress_survives_a_visit_to_a_total_conversion),
          TEST(a_run_whose_files_were_away_for_a_launch_is_not_paid_again),
          TEST(ending_a_run_asks_first), TEST(ending_a_run_at_an_unopened_chest_pays_its_coins),
          TEST(a_run_is_continued_from_where_it_was_left_while_its_replay_is_owed),
          TEST(a_run_whose_replay_is_away_can_be_continued_when_it_is_back),
          TEST(starting_again_asks_first))
