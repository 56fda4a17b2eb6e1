/* What a later release adds to the shipped tables stays out of older mods. */
#include "support/mods.h"
#include "support/toy_game.h"

/* Release 1.0 had only the crab, with one move, and the wave "first". */
static const char *const DATA[] = {
    "foes",
    "{'crab': {'name': 'Crab', 'splits_into': 'kraken', 'escort': {'crab': 1, 'kraken': 2},"
    "          'tags': ['shell'], 'since': {'tags': '1.1'},"
    "          'moves': {'1': {}, 'call': {'since': '1.1', 'summon': 'kraken'}}},"
    " 'kraken': {'since': '1.1', 'name': 'Kraken', 'health': 900, 'count': 8},"
    " 'squid': {'since': '1.2', 'name': 'Squid', 'splits_into': 'kraken'}}",
    "waves",
    "{'first': {'leader': 'crab'}, 'deep': {'since': '1.1', 'leader': 'kraken', 'size': 9}}", NULL};

static const char OWN_KRAKEN[] = "'toy': {'foes': {'kraken': {'name': 'Mine', 'health': 5}}}";

static Loaded load_mod(const char *members) {
    return load_toy(DATA, ENTRIES(json("{%s}", members)));
}

static void assert_value(Loaded loaded, const char *path, const char *expected) {
    assert_null(strstr(loaded.problems, "error: "));
    assert_null(strstr(loaded.problems, "warning: "));
    assert_string_equal(dumped_value(loaded.tables, path), expected);
}

static void an_old_conversion_gets_the_tables_that_its_release_gave(void **state) {
    const char *const old_data[] = {
        "foes", "{'crab': {'name': 'Crab', 'escort': {'crab': 1}, 'moves': {'1': {}}}}", "waves",
        "{'first': {'leader': 'crab'}}", NULL};
    static const char *const VERSIONS[] = {"", "'game_version': '1.0',", "'game_version': '<2',"};
    for (int i = 0; i < COUNT_OF(VERSIONS); i++) {
        const char *const mods[] = {json("{%s 'replaces': ['Toy.waves'], 'toy': {'waves': "
                                         "{'mine': {'leader': 'crab'}}}}",
                                         VERSIONS[i]),
                                    NULL};
        const Loaded now = load_toy(DATA, mods);
        assert_string_equal(now.problems, "");
        assert_string_equal(dump_of(now.tables), dump_of(load_toy(old_data, mods).tables));
    }
}

static void a_conversion_keeps_what_its_game_version_had_shipped(void **state) {
    const Loaded loaded = load_mod("'game_version': 1.1, 'replaces': ['toy.waves']");
    assert_value(loaded, "foes.kraken.health", "900");
    assert_value(loaded, "foes.crab.tags", "['shell']");
    assert_value(loaded, "foes.squid", "absent");
}

static void an_old_mod_that_converts_nothing_plays_with_the_new_rows(void **state) {
    const Loaded loaded = load_mod("'toy': {'foes': {'crab': {'name': 'Mine', 'health': 5}}}");
    assert_string_equal(loaded.problems, "");
    assert_value(loaded, "foes.crab.splits_into", "'kraken'");
    assert_value(loaded, "waves.deep.size", "9");
}

static void an_old_mod_keeps_its_own_row_when_the_game_ships_that_id(void **state) {
    const Loaded loaded = load_mod(OWN_KRAKEN);
    assert_value(loaded, "foes.kraken.health", "5");
    assert_value(loaded, "foes.kraken.count", "5");
    assert_contains(loaded.problems,
                    "note: toy.foes.kraken: the game has had a row with this id since 1.1");
}

static void no_shipped_row_refers_to_the_row_that_took_an_id(void **state) {
    const Loaded loaded = load_mod(OWN_KRAKEN);
    assert_value(loaded, "waves.deep", "absent");
    assert_value(loaded, "foes.squid.splits_into", "''");
    assert_value(loaded, "foes.crab.splits_into", "''");
    assert_value(loaded, "foes.crab.escort", "{'crab':1}");
}

static void a_copy_and_a_complete_row_with_no_name_are_the_mods_own_too(void **state) {
    assert_value(load_mod("'toy': {'foes': {'kraken': {'like': 'crab'}}}"), "waves.deep", "absent");
    assert_value(load_mod("'toy': {'waves': {'deep': {'leader': 'crab'}}}"), "waves.deep.size",
                 "1");
}

static void a_patch_that_is_meant_for_the_new_row_changes_it(void **state) {
    const char *const mods[] = {
        json("'game_version': '>= 1.1, < 2', %s", OWN_KRAKEN),
        "'toy': {'foes': {'kraken': {'health': 5}}}",
        "'toy': {'foes': {'kraken': {'since': '1.1', 'name': 'Mine', 'health': 5}}}"};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        const Loaded loaded = load_mod(mods[i]);
        assert_string_equal(loaded.problems, "");
        assert_value(loaded, "foes.kraken.health", "5");
        assert_value(loaded, "foes.kraken.count", "8");
    }
}

static void a_dump_is_still_a_mod_that_changes_nothing(void **state) {
    const char *dump = dump_of(load_mod("").tables);
    const Loaded loaded = load_toy(DATA, ENTRIES(dump));
    assert_string_equal(loaded.problems, "");
    assert_string_equal(dump_of(loaded.tables), dump);
}

static void a_later_old_mod_finds_the_row_that_an_earlier_one_made(void **state) {
    const char *first = json("{%s}", OWN_KRAKEN);
    assert_value(load_toy(DATA, ENTRIES(first, "{'toy': {'foes': {'kraken': {'name': 'K'}}}}")),
                 "foes.kraken.health", "5");
    assert_value(load_toy(DATA, ENTRIES(first, "{'replaces': 'toy.waves'}")), "foes.kraken.health",
                 "5");
}

static void a_refused_mod_withdraws_nothing(void **state) {
    const Loaded loaded = load_mod(json("'typo': 1, 'replaces': 'toy.waves', %s", OWN_KRAKEN));
    assert_string_equal(dump_of(loaded.tables), dump_of(load_mod("").tables));
}

static void since_must_name_a_release(void **state) {
    assert_contains(load_mod("'toy': {'foes': {'crab': {'since': 1.1}}}").problems,
                    "error: toy.foes.crab.since: expected a release of the game in quotes");
}

RUN_TESTS(TEST(an_old_conversion_gets_the_tables_that_its_release_gave),
          TEST(a_conversion_keeps_what_its_game_version_had_shipped),
          TEST(an_old_mod_that_converts_nothing_plays_with_the_new_rows),
          TEST(an_old_mod_keeps_its_own_row_when_the_game_ships_that_id),
          TEST(no_shipped_row_refers_to_the_row_that_took_an_id),
          TEST(a_copy_and_a_complete_row_with_no_name_are_the_mods_own_too),
          TEST(a_patch_that_is_meant_for_the_new_row_changes_it),
          TEST(a_dump_is_still_a_mod_that_changes_nothing),
          TEST(a_later_old_mod_finds_the_row_that_an_earlier_one_made),
          TEST(a_refused_mod_withdraws_nothing), TEST(since_must_name_a_release))
