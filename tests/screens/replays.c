/* The Replays screen and the viewer. */
#include "support/window.h"

#include "platform/files.h"
#include "screens/viewer.h"
#include "session/seats.h"
#include "support/command.h"

static const char *record(const char *game, const char *seconds) {
    const char *path = test_path("friend.tsr");
    assert_string_equal(TIDESTORM("sim", game, "--seconds", seconds, "--record", path).err, "");
    return path;
}

static Viewer *viewer_of(const App *app) {
    assert_string_equal(app->scenes.stack[0]->type->name, "replay");
    return (Viewer *)app->scenes.stack[0];
}

static double seconds_after(App *app, const char *presses) {
    press(app, NULL, presses);
    while (viewer_of(app)->seeking) app_update(app, 0);
    return time_to_seconds(status_of(app).clock.now);
}

static void the_viewer_pauses_steps_jumps_and_changes_speed(void **state) {
    App *app = open_app("{}");
    drop(app, record("storm", "150"));
    assert_near(seconds_after(app, "]"), 60, 0.05);
    assert_near(seconds_after(app, "<"), 55, 0.05);
    press(app, NULL, ".");
    const int64_t tick = status_of(app).clock.ticks;
    const uint64_t hash = run_hash(session_of(app)->drive->run);
    pass_seconds(app, 1);
    seconds_after(app, ">>>");
    assert_int_equal(status_of(app).clock.ticks, tick + 3);
    seconds_after(app, "<<<");
    assert_true(run_hash(session_of(app)->drive->run) == hash);
    const struct {
        const char *presses;
        double speed;
    } SPEEDS[] = {{"vvvvv.", 0.25}, {"^^^^^^^^", 16}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        const double before = seconds_after(app, SPEEDS[i].presses);
        pass_seconds(app, 2);
        assert_near(seconds_after(app, "") - before, 2 * SPEEDS[i].speed, 0.02);
    }
    assert_near(seconds_after(app, "]]"), 150, 0.05);
    press(app, NULL, ".");
    assert_string_equal(top_screen(app), "results");
    pass_seconds(app, 0.4);
    assert_near(seconds_after(app, "x[[[["), 0, 0);
}

static void the_timeline_is_dragged_both_ways(void **state) {
    App *app = open_app("{}");
    drop(app, record("tide", "100"));
    app_render(app);
    const Box track = viewer_track(viewer_of(app));
    send_mouse(app, vec2(track.x + track.width * 0.8f, track.y), SDL_MOUSEBUTTONDOWN);
    assert_near(seconds_after(app, ""), 80, 0.5);
    send_mouse(app, vec2(track.x + track.width * 0.25f, 0), SDL_MOUSEMOTION);
    pass_seconds(app, 1);
    assert_near(seconds_after(app, ""), 25, 0.5);
}

static void each_draft_is_held_for_a_moment_with_its_answer(void **state) {
    App *app = open_app("{}");
    drop(app, record("tide", "40"));
    while (!status_of(app).waiting) pass_seconds(app, 1.0 / 60);
    pass_seconds(app, 1);
    assert_true(status_of(app).waiting && viewer_of(app)->answer.command.kind >= COMMAND_PICK);
    const uint64_t shown = frame_hash(app);
    viewer_of(app)->answer.command = (Command){COMMAND_SKIP, 0};
    assert_true(frame_hash(app) != shown);
    pass_seconds(app, 0.5);
    assert_false(status_of(app).waiting);
}

static void one_key_takes_over_and_the_run_earns_nothing(void **state) {
    App *app = open_app_with_profile("{}");
    drop(app, record("tide", "90"));
    seconds_after(app, "]");
    const int64_t tick = status_of(app).clock.ticks;
    press(app, NULL, "r");
    send_key(SDL_SCANCODE_D, true);
    pass_seconds(app, 2);
    assert_true(seats_played(session_of(app)) && status_of(app).clock.ticks > tick);
    press(app, NULL, "pvvv.>.");
    const uint64_t hash = run_hash(session_of(app)->drive->run);
    pass_seconds(app, 0.4);
    press(app, NULL, ".");
    await_screen(app, "run", 5);
    assert_int_equal(status_of(app).clock.ticks, tick);
    restart(app);
    const RunInfo *run = &app->profile.archive.runs[1];
    assert_true(app->profile.archive.count == 2 && run->flags & REPLAY_PRACTICE && !run->ranked);
    assert_true(verified_file_hash(archive_replay_path(&app->profile.archive, run->id.text).text) ==
                hash);
    assert_int_equal(app->profile.progress.count, 0);
}

static void a_truncated_replay_plays_up_to_the_cut_and_a_non_replay_is_refused(void **state) {
    App *app = open_app("{}");
    const char *path = record("storm", "30");
    Bytes cut = *test_read(path);
    cut.size -= 100;
    assert_true(file_write(path, &cut, ANY_ERROR));
    drop(app, path);
    assert_near(seconds_after(app, "]"), 29, 0);
    assert_contains(session_of(app)->drive->playback.fault.message, "cut short at 0:29");
    drop(app, test_file("notes.replay", "Dear diary"));
    assert_contains(notice_of(app), "notes.replay: this is not a Tidestorm replay");
}

static void runs_are_kept_renamed_and_deleted_for_good(void **state) {
    App *app = open_app_with_profile("{}");
    for (int run = 0; run < 2; run++) {
        press(app, NULL, "..pvvv.>.");
        restart(app);
    }
    const Path older =
        archive_replay_path(&app->profile.archive, app->profile.archive.runs[1].id.text);
    scenes_push(&app->scenes, &REPLAYS_SCREEN, app);
    press(app, NULL, ">vvvv.");
    assert_true(SDL_IsTextInputActive());
    send_text(app, " Štěpán 日本");
    tap_key(app, SDL_SCANCODE_BACKSPACE);
    press(app, NULL, ".<v>^.");
    assert_true(!SDL_IsTextInputActive() && app->profile.archive.runs[1].kept);
    press(app, NULL, "vvv.^v.");
    assert_int_equal(app->profile.archive.count, 2);
    press(app, NULL, ".");
    restart(app);
    assert_true(app->profile.archive.count == 1 && app->profile.archive.runs[0].kept &&
                !file_exists(older.text));
    assert_string_equal(app->profile.archive.runs[0].name.text, "Štěpán 日");
}

static void runs_whose_info_is_missing_newer_or_absurd_are_still_listed(void **state) {
    const char *newer = json("{'version': 9}"), *max = "9223372036854775807";
    test_file("user/replays/newer.json", newer);
    test_file("user/replays/absurd.json",
              json("{'version': 1, 'values': {'time': '%s', 'players': '%s', 'outcome': '%s', "
                   "'score': '%s', 'seconds': '%s',"
                   "'speed': '%s', 'marks': '%s', 'ranked': 1}, 'texts': {'game': 'tide', 'icons': "
                   "'|||../x|', 'terms': '{'}}",
                   max, max, max, max, max, max, max));
    test_file("user/replays/newer.replay", "");
    test_file("user/replays/absurd.replay", "");
    test_file("user/replays/bare.replay", "");
    App *app = open_app("{}");
    assert_false(profile_open(&app->profile, test_path("user"), ANY_ERROR));
    assert_int_equal(app->profile.archive.count, 3);
    scenes_push(&app->scenes, &SCORES_SCREEN, app);
    app_update(app, 0);
    app_render(app);
    scenes_push(&app->scenes, &REPLAYS_SCREEN, app);
    press(app, NULL, ">vvv");
    for (int i = 0; i < 3; i++) {
        press(app, NULL, ".<v>");
        app_render(app);
    }
    profile_check(&app->profile, true, ANY_ERROR);
    assert_true(archive_find(&app->profile.archive, "bare")->kept);
    assert_string_equal(bytes_as_text(test_read(test_path("user/replays/newer.json"))), newer);
}

RUN_TESTS(TEST(the_viewer_pauses_steps_jumps_and_changes_speed),
          TEST(the_timeline_is_dragged_both_ways),
          TEST(each_draft_is_held_for_a_moment_with_its_answer),
          TEST(one_key_takes_over_and_the_run_earns_nothing),
          TEST(a_truncated_replay_plays_up_to_the_cut_and_a_non_replay_is_refused),
          TEST(runs_are_kept_renamed_and_deleted_for_good),
          TEST(runs_whose_info_is_missing_newer_or_absurd_are_still_listed))
