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
             "'charms': {'*': {'weight': 0}, %s}, 'perks': {'*': {'weight': 0}}, %s}}",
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
    assert_contains(texts, "FIRE 2/6\n");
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

static App *open_charm_draft(const char *level, const char *members) {
    return open_draft(level, "", json("'kelp': {'max_level': 5, 'weight': 1, %s}", members), "");
}

static void pause_after_draft(App *app) {
    press(app, NULL, ".");
    pass_seconds(app, 0.5);
    press(app, NULL, "p");
}

static void a_charm_with_only_triggers_says_what_they_do_and_gives_their_numbers(void **state) {
    App *app = open_charm_draft("'charms': {'kelp': 1},",
                                "'triggers': {'dodge': {'on': 'before_hurt', 'chance': '0.12 * "
                                "level', 'do': {'1': {'effect': 'block'}}}}");
    assert_contains(frame_texts(app), "When about to be hurt: sometimes blocks damage.\n");
    assert_contains(frame_texts(app), "24%\n→\n12%\nChance\n");
    pause_after_draft(app);
    assert_contains(frame_texts(app), "Chance 24%\n");
    assert_contains(frame_texts(app), "When about to be hurt: sometimes blocks damage.\n");
}

static void with_a_description_only_the_triggers_formulas_are_listed(void **state) {
    App *app = open_charm_draft("", "'description': 'Mends.', 'triggers': {'mend': {'on': 'timer', "
                                    "'every': 5, 'heal': 'hero.max_health / 50'}}");
    assert_contains(frame_texts(app), "4\nHealing\nAs time passes\n");
    assert_null(strstr(frame_texts(app), "Every\n"));
}

static void a_card_shows_six_stats_and_counts_those_that_it_has_no_room_for(void **state) {
#define SIX "'might': 1, 'area': 1, 'speed': 1, 'armour': 1, 'growth': 1, 'luck': 1"
    assert_contains(frame_texts(open_charm_draft("", "'stats': {" SIX "}")), "Growth\n");
    test_tidy_up(state);
    assert_contains(
        frame_texts(open_charm_draft("", "'stats': {" SIX
                                         ", 'greed': 1, 'curse': 1, 'skips': 1, 'rerolls': 1}")),
        "3 more\n");
}

static void a_number_that_a_card_does_not_change_is_shown_once(void **state) {
    App *app = open_charm_draft("'charms': {'kelp': 1},", "'stats': {'might': '0.05 + 0 * level'}");
    assert_contains(frame_texts(app), "+5%\nMight\nas things stand\n");
    assert_null(strstr(frame_texts(app), "→\n"));
}

static void the_pause_screen_gives_one_value_for_a_stat_that_changes_in_every_tick(void **state) {
    App *app = open_charm_draft("", "'stats': {'luck': 'time / 100'}");
    pause_after_draft(app);
    const char *value =
        json("+%s%%", format_rounded(time_to_seconds(status_of(app).clock.now)).text);
    assert_contains(frame_texts(app), json("%s\nLuck\n", value));
    assert_contains(frame_texts(app), json("Luck %s\n", value));
}

#define CRUSTED                                                                                    \
    "'statuses': {'crust': {'name': 'Crusted', 'description': 'Slows by {speed:%}.', 'stacks': "   \
    "3, 'seconds': 0, 'speed': -0.1}}"
#define GET_CRUSTED                                                                                \
    "'triggers': {'a': {'on': 'start', 'do': {'1': {'effect': 'status', 'to': 'self', 'status': "  \
    "'crust', 'amount': 2}}}}"

static void the_pause_screen_lists_statuses_and_counts_them_in_the_move_speed(void **state) {
    App *app = open_draft("'relics': {'bell': 1},", "", "",
                          "'relics': {'bell': {" GET_CRUSTED "}}," CRUSTED);
    pause_after_draft(app);
    const char *texts = frame_texts(app);
    assert_contains(texts, "STATUSES\n×2\nCrusted\n");
    assert_contains(texts, "Slows by −10%.\n");
    assert_contains(texts, "−20%\nMove speed\n");
}

static void a_long_build_has_pages_that_hold_every_item(void **state) {
    const char *held = "", *charms = "";
    for (int i = 0; i < 6; i++) {
        held = json("%s'c%d': 1,", held, i);
        charms = json("%s'c%d': {'name': 'Charm %d', 'weight': 0, 'stats': {'might': '0.01 * "
                      "level'}, 'description': "
                      "'A long account of {stats.might:%%}, which goes on for line after line, and "
                      "then for another line, and yet another, and when it seems to have ended it "
                      "has one more thing to say.'},",
                      charms, i, i);
    }
    App *app = open_draft(json("'ability_name': '', 'charms': {%s},", held), "", charms, "");
    pause_after_draft(app);
    assert_contains(frame_texts(app), "Page 1 of 2\n");
    assert_null(strstr(frame_texts(app), "Charm 5\n"));
    press(app, NULL, "t");
    assert_contains(frame_texts(app), "Charm 5\n");
    press(app, NULL, "t");
    assert_contains(frame_texts(app), "Charm 0\n");
}

static const char *storm_pause_texts(const char *mod) {
    App *app = open_app(mod);
    assert_true(gallery_open(app, "storm-pause", 1, ANY_ERROR));
    app_update(app, 0);
    return frame_texts(app);
}

static void the_storms_pause_screen_lists_health_formulas_and_statuses(void **state) {
    assert_null(strstr(storm_pause_texts("{}"), "THE SHIP\n"));
    test_tidy_up(state);
    const char *texts = storm_pause_texts(
        "{'storm': {'modes': {'evolved': {'ship': 'hulk'}}, 'guns': {'*': {'damage': '2 + level'}},"
        "'ships': {'hulk': {'stats': {'health': 29, 'might': 'ship.level / 4'}," GET_CRUSTED
        "}}," CRUSTED "}}");
    assert_contains(texts, "Health 30 / 30\n");
    assert_contains(texts, "Might +25%\n");
    assert_contains(texts, "Damage 3\n");
    assert_contains(texts, "STATUSES\n×2\nCrusted\n");
}

static void a_granted_resource_is_named_on_the_card(void **state) {
    App *app = open_charm_draft("", "'triggers': {'pay': {'on': 'kill', 'do': {'1': {'effect': "
                                    "'grant', 'resource': 'coins', 'amount': '3 * level'}}}}");
    assert_contains(frame_texts(app), "3\nCoins\n");
}

RUN_TESTS(TEST(a_granted_resource_is_named_on_the_card),
          TEST(a_charm_with_only_triggers_says_what_they_do_and_gives_their_numbers),
          TEST(with_a_description_only_the_triggers_formulas_are_listed),
          TEST(a_card_shows_six_stats_and_counts_those_that_it_has_no_room_for),
          TEST(a_number_that_a_card_does_not_change_is_shown_once),
          TEST(the_pause_screen_gives_one_value_for_a_stat_that_changes_in_every_tick),
          TEST(the_pause_screen_lists_statuses_and_counts_them_in_the_move_speed),
          TEST(a_long_build_has_pages_that_hold_every_item),
          TEST(the_storms_pause_screen_lists_health_formulas_and_statuses),
          TEST(a_charms_formula_gives_the_whole_value_at_the_next_level),
          TEST(a_weapons_card_counts_its_formulas_and_the_stats_for_its_tags),
          TEST(the_pause_screen_lists_relics_and_the_numbers_that_tags_change),
          TEST(each_of_a_choice_of_evolutions_shows_its_own_recipe),
          TEST(the_pilot_takes_the_strongest_of_a_choice_of_evolutions),
          TEST(without_a_run_a_formula_that_needs_one_is_said_to_vary),
          TEST(the_codex_shows_a_recipe_that_has_no_charm), TEST(no_screen_shows_a_quote_unfilled))
