/* Cards, the pause screen, the codex and the shop explain formulas, tags and recipes. */
#include "support/window.h"

#include "screens/gallery.h"
#include "screens/registry.h"
#include "tide/snapshot.h"

/* Plays to the first draft, in which only the mod's rows can be offered. `hero` is more members of
 * the hero's row, each followed by a comma. */
static App *open_draft(const char *hero, const char *weapons, const char *charms,
                       const char *more) {
    const char *mod =
        json("{'tide': {'heroes': {'warden': {%s 'health': 200, 'weapon': 'dart', 'stats': "
             "{'might': 0},"
             "'triggers': {'now': {'on': 'start', 'do': {'1': {'effect': 'grant', 'resource': "
             "'drafts'}}}}}},"
             "'weapons': {'*': {'weight': 0}, 'dart': {'name': 'Dart', 'weight': 0, 'damage': 10, "
             "'tags': ['fire']}, %s},"
             "'charms': {'*': {'weight': 0}, %s}, %s}}",
             hero, weapons, charms, more);
    App *app = open_app_despite_warnings(mod);
    assert_non_null(open_run(app, &(Launch){GAME_UIS[0], {.seed = 1, .players = 1}}, ANY_ERROR));
    await_screen(app, "draft", 1);
    pass_seconds(app, 1);
    return app;
}

static const TideSnapshot *seen_in(const App *app) {
    return session_snapshot(session_of(app));
}

static void a_charms_formula_gives_the_whole_value_at_the_next_level(void **state) {
    App *app =
        open_draft("'charms': {'kelp': 2},", "",
                   "'kelp': {'max_level': 5, 'weight': 1, 'description': 'Gives {stats.might:%}.', "
                   "'stats': {'might': 'hero.max_health / 1000 + 0.01 * level'}}",
                   "");
    const char *texts = frame_texts(app);
    assert_contains(texts, "Gives 23%.\n");
    assert_contains(texts, "+23%\n→\n+22%\nMight\nas things stand\n");
    press(app, NULL, ".");
    pass_seconds(app, 0.5);
    assert_near(seen_in(app)->heroes[0].stats.of[STAT_MIGHT], 0.23, 1e-6);
    press(app, NULL, "p");
    assert_contains(frame_texts(app), "Might +23%\n");
}

static void a_weapons_card_counts_its_formulas_and_the_stats_for_its_tags(void **state) {
    App *app = open_draft(
        "'charms': {'ash': 1},",
        "'brand': {'weight': 1, 'damage': 'hero.max_health / 4', 'tags': ['fire']}",
        "'ash': {'max_level': 2, 'weight': 1, 'stats': {'tag': 'fire', 'might': 0.5}}", "");
    const char *texts = frame_texts(app);
    assert_contains(texts, "75\nDamage\n");
    assert_contains(texts, "FIRE\n");
    assert_contains(texts, "+100%\n→\n+50%\nMight\nfire weapons only\n");
}

static void the_pause_screen_lists_relics_and_the_numbers_that_tags_change(void **state) {
    App *app = open_draft(
        "'relics': {'bell': 1},", "", "",
        "'relics': {'bell': {'name': 'Old Bell', 'stats': {'tag': 'fire', 'might': 1}}}");
    press(app, NULL, ".");
    pass_seconds(app, 0.5);
    press(app, NULL, "p");
    const char *texts = frame_texts(app);
    assert_contains(texts, "Old Bell\nMight (fire weapons) +100%\n");
    assert_contains(texts, "Dart\nDamage 20\n");
}

/* The sling comes before the axe in the hand, so using it up moves the axe to another slot. */
static App *open_choice_of_evolutions(void) {
    return open_draft(
        "'extra_weapons': {'a_sling': 1, 'axe': 1}, 'charms': {'ash': 1, 'kelp': 2},",
        "'a_sling': {'name': 'Sling', 'weight': 0, 'damage': 3}, 'axe': {'name': 'Axe', 'weight': "
        "0, 'damage': 7},"
        "'joined': {'weight': 0, 'damage': 31}, 'charmed': {'weight': 0, 'damage': 90}, 'timed': "
        "{'weight': 0, 'damage': 33}",
        "'ash': {'name': 'Ash', 'weight': 0}, 'kelp': {'name': 'Kelp', 'weight': 0, 'max_level': "
        "2}",
        "'evolutions': {'a': {'weapon': 'axe', 'into': 'joined', 'extra_weapons': {'a_sling': 1}},"
        "'b': {'weapon': 'axe', 'into': 'charmed', 'charms': {'ash': 1, 'kelp': 2}},"
        "'c': {'weapon': 'axe', 'into': 'timed', 'if': 'hero.health > 1'}}");
}

static void each_of_a_choice_of_evolutions_shows_its_own_recipe(void **state) {
    App *app = open_choice_of_evolutions();
    const char *texts = frame_texts(app);
    assert_contains(texts, "Choose what the weapon is reborn as\n");
    assert_contains(texts, "31\n→\n7\nDamage\n");
    assert_contains(texts, "Joins 2 weapons\nAxe + Sling\n");
    assert_contains(texts, "Replaces Axe\nEarned with Ash + Kelp\n");
    assert_contains(texts, "Replaces Axe\nEarned at level 1\n");
    press(app, NULL, ">>.");
    pass_seconds(app, 0.5);
    assert_string_equal(
        seen_in(app)->tables->weapons.rows[seen_in(app)->heroes[0].hand.weapons.held[2].row].id,
        "timed");
}

static void the_pilot_takes_the_strongest_of_a_choice_of_evolutions(void **state) {
    const Command command =
        run_advise(session_of(open_choice_of_evolutions())->drive->run, &(Pilot){0}, 0).command;
    assert_int_equal(command.kind, COMMAND_PICK);
    assert_int_equal(command.argument, 1);
}

static void without_a_run_a_formula_that_needs_one_is_said_to_vary(void **state) {
    App *app = open_app("{'tide': {'shop': {'a': {'order': -1, 'stats': {'might': '0.001 * "
                        "hero.level', 'area': '0.07 * level * level'}}}}}");
    assert_true(gallery_open(app, "tide-shop", 0, ANY_ERROR));
    app_update(app, 0);
    assert_contains(frame_texts(app), "Varies\nMight\n");
    assert_contains(frame_texts(app), "0%  →  +7%\nArea\n");
}

static void the_codex_shows_a_recipe_that_has_no_charm(void **state) {
    App *app = open_app("{'tide': {'weapons': {'a': {}}, 'evolutions': {'a': {'weapon': 'a', "
                        "'into': 'sunlance', 'if': 'time > 9'}}}}");
    assert_true(gallery_open(app, "tide-codex", 0, ANY_ERROR));
    app_update(app, 0);
    assert_contains(frame_texts(app), "RECIPE\nIt also takes a secret\n");
}

static void no_screen_shows_a_quote_unfilled(void **state) {
    static const char *const SCREENS[] = {"tide-camp",    "tide-shop",   "tide-feats",
                                          "tide-lobby",   "storm-modes", "storm-pause",
                                          "storm-results"};
    App *app =
        open_app("{'tide': {'heroes': {'*': {'trait': 'Is {health}!', 'health': 77}}, 'shop': "
                 "{'*': {'description': 'Is {price}!', 'price': 77}},"
                 "'feats': {'first_watch': {'description': 'Is {goal}!', 'goal': 77}}},"
                 "'storm': {'modes': {'evolved': {'description': 'Is {lives}!', 'lives': 7}}}}");
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        assert_true(gallery_open(app, SCREENS[i], 1, ANY_ERROR));
        app_update(app, 0);
        assert_contains(frame_texts(app), SCREENS[i][0] == 't' ? "Is 77!\n" : "Is 7!\n");
    }
}

RUN_TESTS(TEST(a_charms_formula_gives_the_whole_value_at_the_next_level),
          TEST(a_weapons_card_counts_its_formulas_and_the_stats_for_its_tags),
          TEST(the_pause_screen_lists_relics_and_the_numbers_that_tags_change),
          TEST(each_of_a_choice_of_evolutions_shows_its_own_recipe),
          TEST(the_pilot_takes_the_strongest_of_a_choice_of_evolutions),
          TEST(without_a_run_a_formula_that_needs_one_is_said_to_vary),
          TEST(the_codex_shows_a_recipe_that_has_no_charm), TEST(no_screen_shows_a_quote_unfilled))
