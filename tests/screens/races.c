/* Racing a ghost, and what the results offer after a death. */
#include "support/window.h"

#include "platform/files.h"
#include "profile/replay_file.h"
#include "screens/registry.h"
#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "storm/snapshot.h"
#include "support/command.h"

static Replay *load(const char *path) {
    Replay *replay = replay_load(path, GAMES, GAME_COUNT, ANY_ERROR);
    assert_non_null(replay);
    return replay;
}

static const char *record(const char *game, const char *seconds, const char *option) {
    const char *path = test_path(short_string("%s%s.replay", game, option).text);
    assert_int_equal(TIDESTORM("sim", game, "--seconds", seconds, option, "--skill", "novice",
                               "--name", "Mara", "--record", path)
                         .status,
                     EXIT_OK);
    return path;
}

static Session *race(App *app, const char *path, Rival rival, SeatKind seat) {
    Replay *basis = load(path);
    Session *session =
        open_run(app,
                 &(Launch){game_ui_of(basis->game), .first_seat = seat, .basis = basis,
                           .rival = rival, .rival_skill = SKILL_NOVICE},
                 ANY_ERROR);
    assert_non_null(session);
    scenes_apply_changes(&app->scenes);
    return session;
}

static void a_run_has_the_same_hash_with_a_ghost_and_without(void **state) {
    App *app = open_app("{}");
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *id = GAMES[game]->schema->id, *path = record(id, "12", "--seed=5");
        const char *alone =
            text_in(result_of(TIDESTORM("sim", id, "--seconds=8", "--seed=5", "--json")), "hash");
        for (Rival rival = RIVAL_NONE; rival <= RIVAL_PILOT; rival++) {
            Session *session = race(app, path, rival, SEAT_PILOT);
            assert_true((session->race != NULL) == (rival != RIVAL_NONE));
            while (status_of(app).clock.now < time_from_seconds(8)) {
                session_tick(session);
                session_after_ticks(session, 16000000, 100);
                if (status_of(app).clock.ticks % 240 == 0) app_render(app);
            }
            assert_true(run_hash(session->drive->run) == strtoull(alone, NULL, 16));
        }
    }
}

static void assert_ghost_follows(Ghost *ghost, const char *path, const ViewType *view) {
    Replay *replay = load(path);
    Drive *drive = drive_create_playback(replay, ANY_ERROR);
    int64_t score = 0, changes = 0;
    GhostBody body = {0};
    GhostSample sample;
    for (GameTime second = SECOND; second < time_from_seconds(20) && drive_tick(drive);) {
        const RunStatus status = run_status(drive->run);
        if (status.clock.now > second) {
            ghost_wait_for(ghost, second);
            assert_true(ghost_at(ghost, second, &sample));
            assert_int_equal(sample.score, score);
            assert_near(vec2_distance(sample.bodies[0].place, body.place), 0, 0.1);
            second += SECOND;
        }
        changes += status.score != score;
        score = status.score;
        body = view->ghost_of(run_snapshot(drive->run), 0);
        drive->run->events.count = 0;
    }
    assert_true(changes > 3);
    drive_destroy(drive);
    replay_destroy(replay);
}

/* The recordings are the novice's, so a novice pilot's ghost must match them too. */
static void a_ghost_has_its_replays_score_and_place_at_each_second(void **state) {
    App *app = open_app("{}");
    for (int game = 0; game < GAME_COUNT; game++) {
        const char *path = record(GAMES[game]->schema->id, "21", "--seed=3");
        for (Rival rival = RIVAL_REPLAY; rival <= RIVAL_PILOT; rival++)
            assert_ghost_follows(race(app, path, rival, SEAT_IDLE)->race->ghost, path,
                                 GAME_UIS[game]->view);
    }
}

static void a_replay_of_the_first_release_is_raced_under_its_own_rules(void **state) {
    App *app = open_app("{}");
    const char *const paths[] = {corpus_path("1.0.0/tide-standard.replay"),
                                 corpus_path("storm-waves.replay")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        const Session *session = race(app, paths[i], RIVAL_REPLAY, SEAT_PILOT);
        assert_int_equal(session_setup(session)->rules_version, 1);
        assert_ghost_follows(session->race->ghost, paths[i], session->launch.game_ui->view);
    }
}

static void the_standing_the_splits_and_the_chart_compare_the_two_runs(void **state) {
    App *app = open_app("{}");
    Session *session = race(app, record("storm", "20", "--seed=3"), RIVAL_REPLAY, SEAT_IDLE);
    fast_forward_to(session, 16, NULL);
    GhostSample ghost;
    assert_true(ghost_at(session->race->ghost, time_from_seconds(15), &ghost) && ghost.score > 0);
    const char *split = json("−%s\n", NUMBER_TEXT(ghost.score - session->race->scores[15]));
    assert_contains(frame_texts(app), "Mara\n");
    assert_contains(frame_texts(app), split);
    ghost_wait_for(session->race->ghost, INT64_MAX);
    scenes_push(&app->scenes, &RESULTS_SCREEN, session);
    pass_seconds(app, 0.5);
    assert_contains(frame_texts(app), "THE GHOST WINS");
    assert_contains(frame_texts(app), split);
    press(app, NULL, ".");
    assert_string_equal(top_screen(app), "run");
    assert_string_equal(session_of(app)->race->rival.text, "Mara");
}

static void a_race_earns_only_on_standard_tables_and_an_unlocked_setup(void **state) {
    App *app = open_app_with_profile("{}");
    const char *mod = test_file("fast.json", json("{'storm': {'rules': {'ship_size': 9}}}"));
    const struct {
        const char *game, *option;
        bool earns;
    } CASES[] = {{"storm", "--seed=2", true},     {"storm", "--level=1", true},
                 {"storm", "--level=30", false},  {"storm", json("--mod=%s", mod), false},
                 {"tide", "--locked=full", true}, {"tide", "--daily", true},
                 {"tide", "--locked=none", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *path = test_path("case.replay");
        assert_int_equal(
            TIDESTORM("sim", CASES[i].game, CASES[i].option, "--seconds=1", "--record", path)
                .status,
            EXIT_OK);
        const Session *session = race(app, path, RIVAL_REPLAY, SEAT_PLAYER);
        assert_int_equal(session->earns_rewards, CASES[i].earns);
        assert_int_equal(session->ranked, CASES[i].earns);
        assert_int_equal(session->career != NULL, CASES[i].earns);
        assert_int_equal(strstr(frame_texts(app), "PRACTICE") == NULL, CASES[i].earns);
    }
    const char *const beyond[] = {"--shop=half", "--stage=flood", "--hero=selkie", "--danger=5",
                                  "--endless"};
    for (int i = 0; i < COUNT_OF(beyond); i++) {
        const char *path = test_path("case.replay");
        assert_int_equal(
            TIDESTORM("sim", "tide", "--locked=full", beyond[i], "--seconds=1", "--record", path)
                .status,
            EXIT_OK);
        assert_contains(race(app, path, RIVAL_REPLAY, SEAT_PLAYER)->why_practice, "not unlocked");
    }
}

/* Returns the app on the results of a run that a person has lost by standing still. */
static App *lose_a_run(void) {
    App *app = open_app_with_profile("{}");
    start_run(
        app,
        &(Launch){&STORM_UI,
                  {.seed = 1, .players = 1, .options = {{"mode", "waves"}}, .option_count = 1}});
    await_screen(app, "results", 300);
    pass_seconds(app, 0.5);
    assert_true(status_of(app).clock.now > time_from_seconds(20));
    return app;
}

static void the_results_lead_to_the_replay_the_same_seed_and_a_race(void **state) {
    App *app = lose_a_run();
    const RunStatus lost = status_of(app);
    click_at(app, vec2(208, 673));
    assert_string_equal(top_screen(app), "replay");
    fast_forward_to(session_of(app), 1000, NULL);
    assert_int_equal(status_of(app).clock.ticks, lost.clock.ticks);
    press(app, NULL, ".");
    pass_seconds(app, 0.5);
    click_at(app, vec2(496, 673));
    assert_true(session_setup(session_of(app))->seed == 1 && !session_of(app)->race);
    await_screen(app, "results", 300);
    pass_seconds(app, 0.5);
    click_at(app, vec2(784, 673));
    assert_string_equal(top_screen(app), "rivals");
    press(app, NULL, ".");
    assert_true(session_of(app)->race && session_of(app)->earns_rewards);
}

static void practice_starts_ten_seconds_before_the_death_after_a_countdown(void **state) {
    App *app = lose_a_run();
    const GameTime death = status_of(app).clock.now;
    const Moment from = moment_of_time(death - time_from_seconds(10));
    assert_true(checkpoints_find(&session_of(app)->checkpoints, from)->size > 0);
    click_at(app, vec2(1072, 673));
    for (int attempt = 0; attempt < 2; attempt++) {
        await_screen(app, "run", 10);
        assert_true(session_of(app)->checkpoints.first.clock.ticks > 0);
        pass_seconds(app, 1);
        assert_near(time_to_seconds(status_of(app).clock.now - from.time), 0, 0.02);
        assert_contains(frame_texts(app), "PRACTICE");
        await_screen(app, "results", 15);
        pass_seconds(app, 0.5);
        assert_true(status_of(app).clock.now == death && !session_of(app)->ranked);
        assert_contains(frame_texts(app), "Practice: it earns nothing");
        verified_hash(&session_of(app)->drive->recorder.file);
        press(app, NULL, ".");
    }
}

static void resuming_counts_down_and_a_bomb_pressed_meanwhile_is_not_spent(void **state) {
    App *app = start_playing(open_app("{}"), &STORM_UI, 1);
    press(app, NULL, "pp");
    const int64_t tick = status_of(app).clock.ticks;
    const int bombs = ((const StormSnapshot *)session_snapshot(session_of(app)))->bombs;
    press(app, NULL, "b");
    pass_seconds(app, 1.3);
    assert_int_equal(status_of(app).clock.ticks, tick);
    pass_seconds(app, 0.5);
    assert_true(status_of(app).clock.ticks > tick);
    assert_int_equal(((const StormSnapshot *)session_snapshot(session_of(app)))->bombs, bombs);
}

static void the_ghost_option_takes_its_run_from_the_replay_and_refuses_another(void **state) {
    const char *path = record("storm", "3", "--seed=9"), *own = test_path("own.replay");
    assert_int_equal(TIDESTORM("play", "--ghost", path, "--pilot", "--at=2", "--record", own,
                               "--size=320x180", "--screenshot", test_path("race.png"))
                         .status,
                     EXIT_OK);
    assert_string_equal(text_in(result_of(TIDESTORM("verify", own, "--json")), "seed"), "9");
    assert_contains(TIDESTORM("play", "tide", "--ghost", path).err, "a replay of Prism Storm");
    assert_contains(TIDESTORM("play", "storm", "--ghost", path, "--seed=2").err,
                    "--ghost gives the whole run");
    assert_contains(TIDESTORM("play", "--ghost", path, "--record", path).err, "will not overwrite");
}

static void a_practice_race_stays_practice_when_it_is_continued_and_started_again(void **state) {
    App *app = open_app_with_profile("{}");
    race(app, record("storm", "2", "--level=30"), RIVAL_REPLAY, SEAT_PLAYER);
    pass_seconds(app, 2);
    restart(app);
    resume_run(app, run_to_resume(app));
    await_screen(app, "pause", 10);
    open_run_again(session_of(app));
    app_update(app, 0);
    assert_true(session_is_practice(session_of(app)) && !session_of(app)->earns_rewards);
}

static void only_todays_daily_run_earns_in_a_race(void **state) {
    App *app = open_app_with_profile("{}");
    const char *path = test_path("daily.replay"),
               *log = test_file("log.txt", "game storm\noption daily 20200101\n9\n");
    assert_int_equal(TIDESTORM("sim", "storm", "--inputs", log, "--record", path).status, EXIT_OK);
    assert_contains(race(app, path, RIVAL_REPLAY, SEAT_PLAYER)->why_practice, "another day");
}

RUN_TESTS(TEST(a_run_has_the_same_hash_with_a_ghost_and_without),
          TEST(a_ghost_has_its_replays_score_and_place_at_each_second),
          TEST(a_replay_of_the_first_release_is_raced_under_its_own_rules),
          TEST(the_standing_the_splits_and_the_chart_compare_the_two_runs),
          TEST(a_race_earns_only_on_standard_tables_and_an_unlocked_setup),
          TEST(the_results_lead_to_the_replay_the_same_seed_and_a_race),
          TEST(practice_starts_ten_seconds_before_the_death_after_a_countdown),
          TEST(resuming_counts_down_and_a_bomb_pressed_meanwhile_is_not_spent),
          TEST(the_ghost_option_takes_its_run_from_the_replay_and_refuses_another),
          TEST(a_practice_race_stays_practice_when_it_is_continued_and_started_again),
          TEST(only_todays_daily_run_earns_in_a_race))
