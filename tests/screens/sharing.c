/* A replay's name and title, a friend's files in the list, exports, marks and screenshots. */
#include "support/window.h"

#include "platform/files.h"
#include "platform/folders.h"
#include "profile/leaderboard.h"
#include "screens/parts/run_list.h"
#include "screens/storm/game_ui.h"
#include "screens/viewer.h"
#include "support/command.h"

static const char *copy_in(const char *name, const char *game, const char *seconds) {
    const char *path = test_path(json("user/replays/%s.replay", name));
    assert_int_equal(
        TIDESTORM("sim", game, "--seconds", seconds, "--name", name, "--record", path).status,
        EXIT_OK);
    return path;
}

static void open_list(App *app) {
    open_title(app);
    scenes_push(&app->scenes, &REPLAYS_SCREEN, app);
    scenes_apply_changes(&app->scenes);
}

static const RunInfo *await_verification(App *app, const char *id) {
    for (int i = 0;
         i < 6000 && archive_find(&app->profile.archive, id)->verification == VERIFICATION_PENDING;
         i++) {
        SDL_Delay(10);
        app_update(app, 1);
    }
    return archive_find(&app->profile.archive, id);
}

/* Waits for the one file in a folder of the player's, and returns its path. */
static const char *only_file_in(App *app, const char *folder) {
    const char *path = test_path(json("user/%s", folder));
    screenshots_finish(&app->screenshots);
    const Listing listing = folder_list(path, test_arena());
    assert_int_equal(listing.count, 1);
    return arena_copy_text(test_arena(), path_format("%s/%s", path, listing.entries[0].name).text);
}

static void a_friends_file_shows_itself_at_once_and_is_then_verified(void **state) {
    App *app = open_app_with_profile("{}");
    const cJSON *truth = result_of(TIDESTORM("verify", copy_in("Štěpán", "storm", "20"), "--json"));
    assert_string_equal(text_in(truth, "name"), "Štěpán");
    test_file("user/replays/junk.replay", "no");
    open_list(app);
    const char *shown = frame_texts(app);
    assert_contains(shown, "Evolved\n");
    assert_contains(shown, "Štěpán");
    assert_contains(shown, NUMBER_TEXT((int64_t)number_in(truth, "score")));
    assert_contains(shown, "0:20");
    assert_contains(shown, "Does not verify");
    const RunInfo *run = await_verification(app, "Štěpán");
    assert_int_equal(run->verification, VERIFICATION_PASSED);
    assert_true(leaderboard_protects(&app->profile.archive, run) && !run->ranked);
}

static void an_edited_score_is_found_out_and_corrected(void **state) {
    App *app = open_app_with_profile("{}");
    const char *path = copy_in("cheat", "storm", "10");
    Bytes *file = (Bytes *)test_read(path);
    const size_t done = file->size - 68;
    file->data[done + 8 + 3 * sizeof(int64_t) + 4] = 1;
    bytes_truncate(file, file->size - 4);
    chunk_end(file, done);
    assert_true(file_write(path, file, ANY_ERROR));
    open_list(app);
    assert_true(app->profile.archive.runs[0].score > UINT32_MAX);
    const RunInfo *run = await_verification(app, "cheat");
    assert_true(run->verification == VERIFICATION_FAILED && run->score < UINT32_MAX);
    assert_contains(frame_texts(app), "stored result");
}

static void the_name_and_the_title_travel_with_an_export_whose_name_is_safe(void **state) {
    App *app = open_app_with_profile("{}");
    scenes_push(&app->scenes, &PLAYER_NAME_SCREEN, app);
    pass_seconds(app, 0.1);
    send_text(app, "Ma/ra");
    pass_seconds(app, 0.1);
    press(app, NULL, ".");
    restart(app);
    start_playing(app, &STORM_UI, 1);
    session_end(session_of(app));
    open_list(app);
    press(app, NULL, ">vvvv.");
    send_text(app, "../Best: 1?");
    pass_seconds(app, 0.1);
    press(app, NULL, ".v.");
    const char *path = only_file_in(app, "exports");
    assert_string_equal(path_file_name(path).text, "Tidestorm - ..-Best- 1- - 0 - Ma-ra.replay");
    const cJSON *result = result_of(TIDESTORM("verify", path, "--json"));
    assert_string_equal(text_in(result, "name"), "Ma/ra");
    assert_string_equal(text_in(result, "title"), "../Best: 1?");
    press(app, NULL, ".");
    assert_contains(notice_of(app), " (2).replay");
}

static void taking_over_a_friends_replay_does_not_keep_their_name(void **state) {
    App *app = open_app_with_profile("{}");
    drop(app, copy_in("Mara", "storm", "5"));
    pass_seconds(app, 2);
    press(app, NULL, "r");
    session_end(session_of(app));
    Replay *replay = replay_of_session(session_of(app));
    assert_string_equal(replay->label.name.text, "");
    replay_destroy(replay);
}

static void the_list_filters_and_sorts(void **state) {
    RunInfo runs[] = {
        {.game = {"storm"}, .name = {"b"}, .time = 5, .score = 1, .seconds = 9},
        {.game = {"tide"}, .name = {"C"}, .time = 9, .score = 3, .seconds = 1, .kept = 1},
        {.game = {"tide"},
         .name = {"a"},
         .time = 7,
         .score = 2,
         .seconds = 5,
         .is_imported = true}};
    const struct {
        int filter;
        RunOrder order;
        const char *names;
    } CASES[] = {{0, BY_DATE, "abC"}, {0, BY_SCORE, "Cab"}, {0, BY_LENGTH, "baC"},
                 {0, BY_NAME, "abC"}, {1, BY_SCORE, "Ca"},  {2, BY_DATE, "b"},
                 {3, BY_DATE, "C"},   {4, BY_DATE, "a"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        RunInfo *listed[3];
        char names[4] = {0};
        const int count = run_list_build(&(Archive){.runs = runs, .count = 3}, CASES[i].filter,
                                         CASES[i].order, listed);
        for (int nth = 0; nth < count; nth++) names[nth] = listed[nth]->name.text[0];
        assert_string_equal(names, CASES[i].names);
    }
}

static void the_viewer_loops_between_its_marks_and_hides_its_interface(void **state) {
    App *app = open_app_with_profile("{}");
    drop(app, copy_in("Mara", "storm", "30"));
    pass_seconds(app, 3);
    tap_key(app, SDL_SCANCODE_I);
    pass_seconds(app, 2);
    press(app, NULL, "tv.");
    for (int i = 0; i < 14; i++) {
        pass_seconds(app, 0.5);
        assert_near(time_to_seconds(status_of(app).clock.now), 4, 1.1);
    }
    tap_key(app, SDL_SCANCODE_U);
    pass_seconds(app, 4);
    assert_true(status_of(app).clock.now > time_from_seconds(6));
    press(app, NULL, ".");
    const uint64_t plain = frame_hash(app);
    tap_key(app, SDL_SCANCODE_C);
    assert_true(frame_hash(app) != plain && session_of(app)->monitor.shows_hitboxes);
    assert_contains(frame_texts(app), "Mara");
    tap_key(app, SDL_SCANCODE_H);
    tap_key(app, SDL_SCANCODE_H);
    pass_seconds(app, 5);
    assert_string_equal(frame_texts(app), "");
    press(app, NULL, "x");
    assert_contains(frame_texts(app), "Mara");
}

static void a_key_saves_a_screenshot_and_the_marks_a_clip(void **state) {
    App *app = open_app_with_profile("{}");
    drop(app, copy_in("Mara", "storm", "5"));
    tap_key(app, SDL_SCANCODE_F12);
    app_render(app);
    Image picture;
    assert_true(image_decode_png(test_read(only_file_in(app, "screenshots")), &picture));
    assert_int_equal(picture.width, (int)app->ui.canvas->size.x);
    image_release(&picture);
    pass_seconds(app, 0.3);
    tap_key(app, SDL_SCANCODE_O);
    tap_key(app, SDL_SCANCODE_V);
    press(app, NULL, ">...<.");
    for (int i = 0; i < 1200 && !strstr(frame_texts(app), "The clip "); i++) {
        SDL_Delay(100);
        app_update(app, 1);
    }
    assert_contains(frame_texts(app), "The clip is saved");
    assert_contains(only_file_in(app, "clips"), " - Mara - 0-00.mp4");
}

RUN_TESTS(TEST(a_friends_file_shows_itself_at_once_and_is_then_verified),
          TEST(an_edited_score_is_found_out_and_corrected),
          TEST(the_name_and_the_title_travel_with_an_export_whose_name_is_safe),
          TEST(taking_over_a_friends_replay_does_not_keep_their_name),
          TEST(the_list_filters_and_sorts),
          TEST(the_viewer_loops_between_its_marks_and_hides_its_interface),
          TEST(a_key_saves_a_screenshot_and_the_marks_a_clip))
