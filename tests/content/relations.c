/* What mods say of each other and of the game: versions, ranges, order and conflicts. */
#include "support/mods.h"

#include "tables/version_range.h"

/* Loads two installed mods, a.json and b.json, which set the warden's health to 1 and 2. */
static const Content *load_pair(const char *about_a, const char *about_b) {
    const Mod mods[] = {{.path = health_mod("a.json", about_a, 1), .installed = true},
                        {.path = health_mod("b.json", about_b, 2), .installed = true}};
    return load_mods(mods, 2);
}

static void versions_are_ordered_by_their_numbers(void **state) {
    static const char *const RISING[] = {"0.9",
                                         "1",
                                         "1.0.1",
                                         "v1.9",
                                         "1.10-alpha",
                                         "1.10-beta.2",
                                         "1.10-beta.10",
                                         "1.10",
                                         "1.10b",
                                         "2",
                                         "99999999999999999999999"};
    for (int a = 0; a < COUNT_OF(RISING); a++)
        for (int b = 0; b < COUNT_OF(RISING); b++) {
            const int order = version_compare(RISING[a], RISING[b]);
            assert_int_equal((order > 0) - (order < 0), (a > b) - (a < b));
        }
    assert_int_equal(version_compare("V2.0.0+build7", "2"), 0);
}

static void a_range_admits_what_it_says(void **state) {
    static const struct {
        const char *range;
        RangeFit fit;
    } CASES[] = {
        {"", RANGE_FITS},
        {"2.1", RANGE_FITS},
        {"2.2", RANGE_TOO_OLD},
        {">=2.1.3", RANGE_FITS},
        {"> 2.1.3", RANGE_TOO_OLD},
        {"<2.1.3", RANGE_TOO_NEW},
        {"<= 2.1.3", RANGE_FITS},
        {"= 2.1.3", RANGE_FITS},
        {"== 2.1", RANGE_TOO_NEW},
        {">= 2, < 3", RANGE_FITS},
        {">=1 <2", RANGE_TOO_NEW},
        {"^2.0", RANGE_FITS},
        {"^1.0", RANGE_TOO_NEW},
        {"~2.1", RANGE_FITS},
        {"~2.0", RANGE_TOO_NEW},
        {"~2", RANGE_FITS},
        {"~1", RANGE_TOO_NEW},
        {"*", RANGE_FITS},
        {"> *", RANGE_MALFORMED},
        {"=> 2", RANGE_MALFORMED},
        {">=", RANGE_MALFORMED},
        {">= two", RANGE_MALFORMED},
        {"> 3, new", RANGE_MALFORMED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(version_fit("2.1.3", CASES[i].range), CASES[i].fit);
}

static void a_requirement_checks_the_version(void **state) {
    const char *needs = "'requires': ['B >= 2.0'], 'url': 'x', 'license': 'MIT',";
    const Content *content = load_pair(needs, "'version': '2.10',");
    assert_string_equal(content->report, "");
    assert_near(warden_health(content), 1, 0);
    content = load_pair(needs, "'version': 1.5,");
    assert_contains(content->mods[0].report,
                    "the mod \"b\" is version 1.5, and this one needs >= 2.0");
    assert_true(content->mods[0].state == MOD_UNMET && warden_health(content) == 2);
    assert_contains(load_pair(needs, "")->report, "states no version number");
    assert_contains(load_pair("'requires': 'b >= new',", "")->report, "cannot read the versions");
    assert_string_equal(load_pair("'requires': 'x=y',", "'id': 'x=y',")->report, "");
}

static void a_version_without_quotes_keeps_its_last_zeros(void **state) {
    const Content *content =
        load_pair("'requires': 'b > 1.9', 'version': 2.0,", "'version': 1.10,");
    assert_string_equal(content->report, "");
    assert_string_equal(content->mods[0].manifest.version, "2.0");
    assert_string_equal(content->mods[1].manifest.version, "1.10");
    assert_refused(load_path(health_mod("a.json", "'game_version': 1.90,", 1)),
                   "needs Tidestorm 1.90");
}

static void keys_and_ranges_from_other_package_formats_are_understood(void **state) {
    const Content *content =
        load_pair("'game_version': '*', 'authors': ['Ann', 'Bo'], 'homepage': 'here',", "");
    assert_string_equal(content->report, "");
    assert_string_equal(content->mods[0].manifest.author, "Ann, Bo");
    assert_string_equal(content->mods[0].manifest.url, "here");
    assert_refused(load_path(health_mod("a.json", "'authors': [7],", 1)), "expected text");
}

static void after_orders_mods_without_requiring_them(void **state) {
    assert_near(warden_health(load_pair("'after': ['b', 'absent'],", "")), 1, 0);
    assert_string_equal(load_pair("'after': ['b', 'absent'],", "")->report, "");
    assert_near(warden_health(load_pair("'after': 'b < 2',", "'version': '2',")), 2, 0);
    const Content *cycle = load_pair("'after': 'b',", "'requires': 'a',");
    assert_warned(cycle, "after: this is ignored, since \"b\" must in turn load after this one");
    assert_true(cycle->mods[1].state == MOD_LOADED && warden_health(cycle) == 2);
    cycle = load_pair("'after': 'b',", "'after': 'a',");
    assert_true(cycle->mods[0].state == MOD_LOADED && cycle->mods[1].state == MOD_LOADED);
}

static void of_two_mods_in_conflict_the_later_is_refused(void **state) {
    const Content *const pairs[] = {
        load_pair("'conflicts': 'b',", ""), load_pair("", "'conflicts': ['a'],"),
        load_pair("'conflicts': 'b < 2',", "'conflicts': 'a', 'version': '1',")};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(pairs[i]->mods[1].state == MOD_IN_CONFLICT && warden_health(pairs[i]) == 1);
        assert_contains(pairs[i]->mods[1].report, "\"b\" cannot be loaded together with \"a\"");
    }
    assert_string_equal(load_pair("'conflicts': ['b < 2', 'absent'],", "'version': '2',")->report,
                        "");
}

static void a_mod_for_a_later_game_is_refused_and_one_for_an_earlier_loads(void **state) {
    assert_string_equal(load_path(health_mod("a.json", "'game_version': '1.0.0',", 1))->report, "");
    assert_refused(load_path(health_mod("a.json", "'game_version': '99.1',", 1)),
                   "needs Tidestorm 99.1");
    assert_warned(load_path(health_mod("a.json", "'game_version': '< 1.0.1',", 1)),
                  "it is loaded, since");
}

static void only_the_newer_of_two_versions_loads(void **state) {
    const char *older = "'id': 'dup', 'version': '1.9',",
               *newer = "'id': 'dup', 'version': '1.10',";
    const Content *content = load_pair(newer, older);
    assert_warned(content, "b.json: warning: version 1.9 of \"dup\" is not loaded, since ");
    assert_true(content->mods[1].state == MOD_SUPERSEDED && warden_health(content) == 1);
    assert_int_equal(load_pair(older, newer)->mods[0].state, MOD_SUPERSEDED);
    content = load_pair(older, older);
    assert_warned(content, "both are loaded and that one wins");
    assert_true(content->mods[0].state == MOD_LOADED && warden_health(content) == 2);
    const Mod with_newer_off[] = {{.path = health_mod("a.json", older, 1)},
                                  {.path = health_mod("b.json", newer, 2), .disabled = true}};
    assert_near(warden_health(load_mods(with_newer_off, 2)), 1, 0);
    const Mod unrelated[] = {{.path = health_mod("x/mod.json", "'version': '2',", 1)},
                             {.path = health_mod("y/mod.json", "'version': '1',", 2)}};
    assert_string_equal(load_mods(unrelated, 2)->report, "");
}

static void a_renamed_download_answers_to_its_own_name(void **state) {
    const Mod mods[] = {{.path = health_mod("a.json", "'requires': ['brine', 'brine (1)'],", 1)},
                        {.path = health_mod("Brine (1).json", "'version': '2',", 2)},
                        {.path = health_mod("brine.json", "'version': '1',", 3)}};
    assert_string_equal(load_mods(mods, 2)->report, "");
    const Content *content = load_mods(mods, 3);
    assert_true(content->mods[2].state == MOD_SUPERSEDED && warden_health(content) == 1);
}

static void an_entry_that_only_looks_like_a_mod_that_is_here_gets_a_warning(void **state) {
    static const char *const NAMES[] = {"b 2.0", "b@2", "b (< 3)", "b, c", "b.json", "Big Mod"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_warned(load_pair(short_string("'conflicts': '%s',", NAMES[i]).text,
                                "'name': 'Big Mod', 'version': '2',"),
                      "names no mod that is here; did you mean \"b\"");
    assert_string_equal(load_pair("'after': ['b2', 'b-extras', 'b extras'],", "")->report, "");
}

static void a_version_for_a_later_game_leaves_the_older_one_loaded(void **state) {
    const Content *content = load_pair("'id': 'dup', 'version': '1',",
                                       "'id': 'dup', 'version': '2', 'game_version': '99',");
    assert_true(content->mods[1].state == MOD_UNMET && warden_health(content) == 1);
}

RUN_TESTS(TEST(versions_are_ordered_by_their_numbers), TEST(a_range_admits_what_it_says),
          TEST(a_requirement_checks_the_version),
          TEST(a_version_without_quotes_keeps_its_last_zeros),
          TEST(keys_and_ranges_from_other_package_formats_are_understood),
          TEST(after_orders_mods_without_requiring_them),
          TEST(of_two_mods_in_conflict_the_later_is_refused),
          TEST(a_mod_for_a_later_game_is_refused_and_one_for_an_earlier_loads),
          TEST(only_the_newer_of_two_versions_loads),
          TEST(a_renamed_download_answers_to_its_own_name),
          TEST(an_entry_that_only_looks_like_a_mod_that_is_here_gets_a_warning),
          TEST(a_version_for_a_later_game_leaves_the_older_one_loaded))
