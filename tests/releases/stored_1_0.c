/* Checks that a profile saved by version 1.0.0 loads with nothing lost. The profile in tests/corpus
 * was made in the real game window. */
#include "support/window.h"

#include "app/preferences.h"
#include "profile/installed_mods.h"
#include "profile/leaderboard.h"
#include "progress/tide/unlocks.h"
#include "screens/registry.h"
#include "screens/tide/game_ui.h"

#define SUSPENDED "2026-12-25-2126-01-tide"

static int tide_row(App *app, const char *table, const char *id) {
    return table_find(TIDE_SCHEMA.desc, progress_of(app).tables, table, id);
}

static void destroy_content(void *content) {
    content_destroy(content);
}

static void the_stored_settings_apply(void **state) {
    const struct {
        Setting setting;
        int value;
    } stored[] = {
        {SETTING_FULLSCREEN, 0},
        {SETTING_VSYNC, 0},
        {SETTING_FRAME_CAP, 60},
        {SETTING_QUALITY, 1},
        {SETTING_INTERFACE_SCALE, 90},
        {SETTING_MASTER_VOLUME, 90},
        {SETTING_MUSIC_VOLUME, 50},
        {SETTING_EFFECTS_VOLUME, 60},
        {SETTING_SHAKE, 80},
        {SETTING_EFFECT_OPACITY, 90},
        {SETTING_NUMBERS, 0},
        {SETTING_REDUCED_FLASHING, 1},
        {SETTING_PALETTE, 1},
        {SETTING_SPEED, 95},
        {SETTING_DEAD_ZONE, 25},
        {SETTING_RUMBLE, 60},
        {SETTING_MOUSE_ALWAYS_FIRES, 1},
    };
    const App *app = open_stored_profile("1.0.0");
    for (int i = 0; i < COUNT_OF(stored); i++)
        assert_int_equal(setting_get(&app->profile, stored[i].setting), stored[i].value);
    assert_int_equal(bindings_action(&app->devices.bindings, SDL_SCANCODE_I), ACTION_UP);
    const Content *content =
        test_defer(destroy_content, installed_mods_load(&app->profile, recipe_of(NULL, 0)));
    assert_true(content->recipe.mod_count == 1 && content->recipe.mods[0].disabled);
}

static void the_stored_progress_is_intact(void **state) {
    App *app = open_stored_profile("1.0.0");
    const Progress progress = progress_of(app);
    assert_int_equal(progress_coins(progress), 2);
    assert_true(progress_has_feat(progress, tide_row(app, "feats", "first_watch")));
    assert_int_equal(
        progress_locking_feat(progress, LOCKABLE_HERO, tide_row(app, "heroes", "reedcutter")),
        NO_ROW);
    assert_int_equal(progress_get(progress, "count", "million"), 312);
    assert_int_equal(progress_get(progress, "foes", "sodden"), 232);
    assert_int_equal(progress_get(progress, "weapons", "salt_blades"), 1);
    assert_int_equal(progress_shop_level(progress, tide_row(app, "shop", "health")), 1);
    assert_true(progress_refund(progress, tide_row(app, "shop", "health")));
    assert_int_equal(progress_coins(progress), 82);
}

static void the_high_scores_keep_their_names_and_verify(void **state) {
    const struct {
        const char *id, *name;
        int score;
    } runs[] = {{"2026-12-25-2120-01-tide", "Première", 1859},
                {"2026-12-25-2123-01-storm", "First night", 475}};
    const Archive *archive = &open_stored_profile("1.0.0")->profile.archive;
    assert_int_equal(archive->count, 3);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        const RunInfo *run = archive_find(archive, runs[i].id);
        assert_string_equal(run->name.text, runs[i].name);
        assert_true(run->score == runs[i].score && run->kept &&
                    leaderboard_rank(archive, run) == 1);
        verified_file_hash(archive_replay_path(archive, runs[i].id).text);
    }
}

static void the_suspended_run_resumes_and_is_not_paid_twice(void **state) {
    App *app = open_stored_profile("1.0.0");
    assert_string_equal(run_to_resume(app)->id.text, SUSPENDED);
    press(app, NULL, ".");
    await_screen(app, "pause", 10);
    assert_int_equal(status_of(app).score, 723);
    assert_int_equal(session_of(app)->drive->run->setup.rules_version, 1);
    press(app, NULL, ".");
    pass_seconds(app, 3);
    const int64_t kills = status_of(app).kills;
    press(app, NULL, "pvvv.>.");
    const uint64_t last = run_hash(session_of(app)->drive->run);
    restart(app);
    assert_null(run_to_resume(app));
    assert_int_equal(archive_find(&app->profile.archive, SUSPENDED)->rules, 1);
    assert_int_equal(progress_get(progress_of(app), "count", "million"), 269 + kills);
    assert_true(verified_file_hash(archive_replay_path(&app->profile.archive, SUSPENDED).text) ==
                last);
}

static void old_setup_codes_give_the_same_runs(void **state) {
    const Setup tide = setup_of_code(GAMES[0], "11047-B3P9E-VPRP6-2BZZY-Q04"),
                storm = setup_of_code(GAMES[1], "F80F3-K3J5V-GQDX");
    assert_true(tide.seed == 3944583917 && storm.seed == 328787037);
    assert_string_equal(setup_get(&tide, "hero"), "warden");
    assert_string_equal(setup_get(&tide, "stage"), "marsh");
    assert_string_equal(setup_get(&storm, "mode"), "evolved");
}

static int rules_version_of(const App *app) {
    return session_of(app)->drive->run->setup.rules_version;
}

static void retrying_the_suspended_run_uses_the_latest_rules_and_their_leaderboard(void **state) {
    App *app = open_stored_profile("1.0.0");
    press(app, NULL, ".");
    await_screen(app, "pause", 10);
    press(app, NULL, "vv.>.");
    assert_int_equal(rules_version_of(app), RULES_VERSION_LATEST);
    pass_seconds(app, 2);
    press(app, NULL, "pvvv.>.");
    const Archive *archive = &app->profile.archive;
    const RunInfo *old = archive_find(archive, "2026-12-25-2120-01-tide"), *new = archive->runs;
    assert_string_equal(new->kind.text, old->kind.text);
    assert_true(new->score < old->score);
    assert_true(leaderboard_rank(archive, new) == 1 && leaderboard_rank(archive, old) == 1);
}

static void taking_over_an_old_replay_keeps_its_rules(void **state) {
    App *app = open_stored_profile("1.0.0");
    drop(app, corpus_path("1.0.0/tide-standard.replay"));
    pass_seconds(app, 1);
    press(app, NULL, "r");
    assert_string_equal(top_screen(app), "run");
    pass_seconds(app, 1);
    restart(app);
    const RunInfo *taken_over = app->profile.archive.runs;
    assert_true(taken_over->rules == 1 && taken_over->flags & REPLAY_PRACTICE);
    watch_replay(app, archive_replay_path(&app->profile.archive, taken_over->id.text).text, NULL);
    app_update(app, 0);
    assert_int_equal(rules_version_of(app), 1);
}

static const char *collect_text(const void *texts, const char *phrase) {
    bytes_print((Bytes *)texts, "%s\n", phrase);
    return phrase;
}

static void a_first_score_below_the_old_best_is_not_called_a_new_best(void **state) {
    App *app = open_stored_profile("1.0.0");
    Session *session = open_run(app, &(Launch){GAME_UIS[1], {.seed = 1, .players = 1}}, ANY_ERROR);
    send_key(SDL_SCANCODE_RIGHT, true);
    for (int i = 0; i < 3600 && session_status(session).score == 0; i++)
        pass_seconds(app, 1.0 / 60);
    session_end(session);
    await_screen(app, "results", 5);
    assert_true(session->rank == 1 && session_status(session).score < session->best_score);
    Bytes texts = {0};
    app->ui.canvas->translator = (Translator){collect_text, &texts};
    app_render(app);
    assert_contains(bytes_as_text(&texts), "Number 1 in the high scores");
    bytes_release(&texts);
}

RUN_TESTS(TEST(the_stored_settings_apply), TEST(the_stored_progress_is_intact),
          TEST(the_high_scores_keep_their_names_and_verify),
          TEST(the_suspended_run_resumes_and_is_not_paid_twice),
          TEST(old_setup_codes_give_the_same_runs),
          TEST(retrying_the_suspended_run_uses_the_latest_rules_and_their_leaderboard),
          TEST(taking_over_an_old_replay_keeps_its_rules),
          TEST(a_first_score_below_the_old_best_is_not_called_a_new_best))
