/* The menus of relics, pairings, challenges, secrets and wins, and what feats an old profile is
 * credited with. */
#include "support/window.h"

#include "progress/tide/catch_up.h"
#include "screens/screens.h"
#include "screens/tide/game_ui.h"

static const TideSnapshot *seen_in(const App *app) {
    return session_snapshot(session_of(app));
}

static bool has_feat(App *app, const char *id) {
    return progress_get(progress_of(app), "feat", id);
}

static void a_run_opens_on_three_relics_which_can_be_taken_or_refused(void **state) {
    for (int takes = 0; takes <= 1; takes++) {
        App *app = open_app("{}");
        keep_first_relic_drafts();
        press(app, NULL, "..");
        pass_seconds(app, 1);
        assert_contains(frame_texts(app), "A RELIC");
        assert_contains(frame_texts(app), "Take none");
        press(app, NULL, takes ? "." : ">v.");
        await_screen(app, "run", 0.1);
        assert_int_equal(seen_in(app)->heroes[0].hand.relics.count, takes);
        test_tidy_up(state);
        test_tidy_up(state);
    }
}

static void a_card_says_what_it_sets_off(void **state) {
    App *app = open_app("{'game_version': '1.1', 'tide': {'pairings': {'steam': {'needs': {'fire': "
                        "1, 'brine': 1}}}, 'weapons': {'bilge_bucket': {'weight': 1e6}},"
                        "'heroes': {'warden': {'triggers': {'go': {'on': 'timer', 'at': 0.1, 'do': "
                        "{'1': {'effect': 'grant', 'resource': 'drafts'}}}}}}}}");
    press(app, NULL, "..");
    await_screen(app, "draft", 1);
    pass_seconds(app, 1);
    pass_seconds(app, 1);
    assert_contains(frame_texts(app), "Sets off Steam");
}

static void a_card_shows_that_the_other_half_of_its_evolution_is_locked(void **state) {
    for (int is_locked = 0; is_locked <= 1; is_locked++) {
        App *app = open_app(
            "{'game_version': '1.1', 'tide': {'weapons': {'salt_blades': {'weight': 1e6}}, "
            "'feats': {'key': {'measure': 'wins', 'unlocks': {'charm': 'slow_match'}}},"
            "'heroes': {'warden': {'triggers': {'go': {'on': 'timer', 'at': 0.1, 'do': {'1': "
            "{'effect': 'grant', 'resource': 'drafts'}}}}}}}}");
        progress_set(progress_of(app), "feat", "key", !is_locked);
        press(app, NULL, "..");
        await_screen(app, "draft", 1);
        pass_seconds(app, 1);
        pass_seconds(app, 1);
        const char *texts = frame_texts(app);
        assert_int_equal(strstr(texts, "Slow Match is locked") ||
                             strstr(texts, "Copper Nail is locked"),
                         is_locked);
        test_tidy_up(state);
    }
}

static void a_challenge_starts_from_its_feat_and_counts_for_no_other(void **state) {
    App *app = open_app("{'game_version': '1.1', 'tide': {'challenges': {'one_flame': {'triggers': "
                        "{'dawn': {'at': 12}}}}}}");
    replace_screens(app, &TIDE_FEATS_SCREEN);
    press(app, NULL, "].");
    assert_string_equal(setup_get(&session_of(app)->drive->run->setup, "challenge"), "one_flame");
    for (int second = 0; second < 30 && strcmp(top_screen(app), "results") != 0; second++) {
        pass_seconds(app, 1);
        if (strcmp(top_screen(app), "draft") == 0) press(app, NULL, "1");
    }
    assert_true(has_feat(app, "challenge_one_flame"));
    assert_false(has_feat(app, "first_watch") || has_feat(app, "dawn"));
    assert_int_equal(progress_highest_win(progress_of(app), seen_in(app)->stage,
                                          seen_in(app)->heroes[0].hand.hero),
                     NO_ROW);
}

static void
a_win_fills_its_cell_and_the_results_show_what_is_near_and_lead_to_the_shop(void **state) {
    App *app = open_app("{'game_version': '1.1', 'tide': {'stages': {'marsh': {'seconds': 3, "
                        "'boss': '', 'relic_drafts': 0}},"
                        "'feats': {'timely': {'measure': 'seconds', 'goal': 4, 'description': 'So "
                        "close'}, 'never': {'measure': 'seconds', 'if': 'hero.weapons > 1'}}}}");
    press(app, NULL, "..");
    await_screen(app, "results", 20);
    assert_contains(frame_texts(app), "So close");
    assert_false(has_feat(app, "never"));
    assert_int_equal(progress_highest_win(progress_of(app), seen_in(app)->stage,
                                          seen_in(app)->heroes[0].hand.hero),
                     0);
    pass_seconds(app, 0.5);
    press(app, NULL, "t");
    assert_string_equal(top_screen(app), "shop");
}

static void a_secret_shows_only_its_hint_until_it_is_earned(void **state) {
    App *app = open_app("{}");
    replace_screens(app, &TIDE_FEATS_SCREEN);
    press(app, NULL, "[");
    assert_contains(frame_texts(app), "A light still burns");
    assert_null(strstr(frame_texts(app), "The Lost Light"));
    progress_set(progress_of(app), "feat", "lost_light", 1);
    assert_contains(frame_texts(app), "The Lost Light");
}

static void old_counts_earn_the_new_feats_that_they_prove_once(void **state) {
    App *app = open_app("{'game_version': '1.1', 'tide': {'feats': {'*': {'unlocks': {'coins': 0}},"
                        "'rats': {'measure': 'kills', 'foe': 'bilgerat', 'total': true, 'goal': "
                        "90, 'unlocks': {'coins': 5}},"
                        "'rats_at_once': {'measure': 'kills', 'foe': 'bilgerat', 'goal': 90},"
                        "'rats_as_diver': {'measure': 'kills', 'foe': 'bilgerat', 'total': true, "
                        "'goal': 90, 'hero': 'diver'},"
                        "'chests': {'measure': 'chests', 'total': true, 'goal': 4}, "
                        "'chests_at_once': {'measure': 'chests', 'goal': 4},"
                        "'abbot': {'measure': 'level', 'stage': 'abbey', 'goal': 30}, 'skater': "
                        "{'measure': 'level', 'stage': 'rime', 'goal': 30}}}}");
    const Progress progress = progress_of(app);
    progress_set(progress, "foes", "bilgerat", 100);
    progress_set(progress, "count", "salvage", 4);
    kv_store_set(&app->profile.progress, "tide.abbey.level", 31);
    for (int round = 0; round < 2; round++) progress_catch_up(progress);
    assert_true(has_feat(app, "rats") && has_feat(app, "chests") && has_feat(app, "abbot"));
    assert_false(has_feat(app, "rats_at_once") || has_feat(app, "rats_as_diver") ||
                 has_feat(app, "chests_at_once") || has_feat(app, "skater"));
    assert_int_equal(progress_coins(progress), 5);
    /* What the codex counts after that, as in a challenge, earns nothing. */
    progress_set(progress, "foes", "bilgerat", 1000000);
    progress_catch_up(progress);
    assert_false(has_feat(app, "ratting"));
}

static void a_run_counts_once_towards_a_rank_and_only_the_next_rank_is_listed(void **state) {
    App *app = open_app("{'game_version': '1.1', 'tide': {'feats': {'deckhand': {'if': 'time > "
                        "1'}, 'able_hand': {'if': 'time > 1'}}}}");
    press(app, NULL, "..");
    pass_seconds(app, 4);
    const Progress progress = progress_of(app);
    assert_int_equal(progress_get(progress, "count", "deckhand"), 1);
    int nearest[64], ranks = 0;
    for (int i = progress_nearest_feats(progress, nearest, COUNT_OF(nearest)); i-- > 0;)
        ranks += progress.tables->feats.rows[nearest[i]].measure == MEASURE_RUNS;
    assert_int_equal(ranks, 1);
}

static void a_feat_does_not_wait_for_a_lower_goal_with_another_condition(void **state) {
    App *app =
        open_app("{'game_version': '1.1', 'tide': {'feats': {'able_hand': {'if': 'time > 1'}}}}");
    const Progress progress = progress_of(app);
    progress_set(progress, "count", "deckhand", 1);
    progress_set(progress, "count", "able_hand", 1);
    int nearest[4];
    assert_int_equal(progress_nearest_feats(progress, nearest, COUNT_OF(nearest)), 2);
}

RUN_TESTS(TEST(a_run_opens_on_three_relics_which_can_be_taken_or_refused),
          TEST(a_card_says_what_it_sets_off),
          TEST(a_card_shows_that_the_other_half_of_its_evolution_is_locked),
          TEST(a_challenge_starts_from_its_feat_and_counts_for_no_other),
          TEST(a_win_fills_its_cell_and_the_results_show_what_is_near_and_lead_to_the_shop),
          TEST(a_secret_shows_only_its_hint_until_it_is_earned),
          TEST(old_counts_earn_the_new_feats_that_they_prove_once),
          TEST(a_run_counts_once_towards_a_rank_and_only_the_next_rank_is_listed),
          TEST(a_feat_does_not_wait_for_a_lower_goal_with_another_condition))
