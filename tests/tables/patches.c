/* Relative patches, patches on tags, wildcards and optional rows. */
#include "support/mods.h"
#include "support/toy_game.h"

#include "tide/tables/tables.h"

/* JSON is joined from parts on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */

static const char *const DATA[] = {
    "foes",
    "{'crab': {'name': 'Crab', 'health': 20, 'tags': ['Shell', 'old'], 'escort': {'eel': 3},"
    "          'moves': {'1': {'delay': 2}, 'slam': {'heavy': true}}},"
    " 'eel': {'health': '30', 'damage': '1 + time', 'aim': 90, 'tags': 'slimy'}}",
    "waves", "{}", NULL};

static const char *foes_mod(const char *foes) {
    return json("{'toy': {'foes': {%s}}}", foes);
}

static Loaded patch_foes(const char *foes) {
    return load_toy(DATA, ENTRIES(foes_mod(foes)));
}

/* Returns the value at that path under "foes", after a patch that must give no message. */
static const char *after(const char *foes, const char *path) {
    const Loaded loaded = patch_foes(foes);
    assert_string_equal(loaded.problems, "");
    return dumped_value(loaded.tables, json("foes.%s", path));
}

static void a_relative_patch_multiplies_and_then_adds(void **state) {
    assert_string_equal(after("'crab': {'health': {'add': -5}}", "crab.health"), "15");
    assert_string_equal(after("'eel': {'health': {'Times': '1.5'}}", "eel.health"), "45");
    assert_string_equal(after("'crab': {'health': {'add': 1, 'times': 3}}", "crab.health"), "61");
    assert_string_equal(
        after("'crab': {'moves': {'1': {'delay': {'add': 1}}}}", "crab.moves.1.delay"), "3");
}

static void a_whole_number_is_rounded_to_the_nearest(void **state) {
    assert_string_equal(after("'crab': {'count': {'times': 1.25}}", "crab.count"), "6");
    assert_string_equal(after("'crab': {'count': {'times': 0.3}}", "crab.count"), "2");
}

static void a_binary_fraction_does_not_push_a_result_out_of_range(void **state) {
    assert_string_equal(after("'crab': {'chance': {'times': 3}}", "crab.chance"), "0.3");
    assert_string_equal(after("'crab': {'chance': {'times': 3, 'add': -0.3}}", "crab.chance"), "0");
}

static void an_unset_number_starts_from_its_default(void **state) {
    assert_string_equal(after("'new': {'health': {'add': 1}}", "new.health"), "11");
    assert_string_equal(
        after("'crab': {'moves': {'slam': {'delay': {'times': 2}}}}", "crab.moves.slam.delay"),
        "6");
    assert_string_equal(
        after("'eel': {'moves': {'a': {'delay': {'add': 1}, 'heavy': true}}}", "eel.moves.a.delay"),
        "4");
    assert_string_equal(
        after("'crab': {'escort': {'eel': {'times': 2}, 'crab': {'add': 1}}}", "crab.escort"),
        "{'crab':1,'eel':6}");
}

static void a_number_with_no_default_cannot_be_changed_until_it_is_set(void **state) {
    assert_contains(patch_foes("'crab': {'aim': {'add': 1}}").problems, "has no default to change");
    assert_string_equal(after("'*': {'aim': {'add': 1}}", "crab.aim"), "null");
    assert_string_equal(after("'*': {'aim': {'add': 1}}", "eel.aim"), "91");
}

static void a_relative_patch_applies_after_like(void **state) {
    const char *patch =
        "'a': {'like': 'crab', 'health': {'times': 2}}, 'crab': {'health': {'add': 5}}";
    assert_string_equal(after(patch, "a.health"), "50");
    assert_string_equal(after(patch, "crab.health"), "25");
}

static void relative_patches_of_several_mods_stack_with_no_note(void **state) {
    const char *twice = foes_mod("'crab': {'health': {'times': 2}, 'tags': {'big': true}}");
    const Loaded loaded = load_toy(DATA, ENTRIES(twice, twice, twice));
    assert_string_equal(loaded.problems, "");
    assert_string_equal(dumped_value(loaded.tables, "foes.crab.health"), "160");
    assert_contains(load_toy(DATA, ENTRIES(twice, foes_mod("'*': {'health': 7}"))).problems,
                    "note: toy.foes.*.health: this wins");
}

static void a_formula_is_wrapped_and_may_be_an_operand(void **state) {
    assert_string_equal(after("'eel': {'damage': {'times': 2, 'add': -1}}", "eel.damage"),
                        "'(1 + time) * 2 + -1'");
    assert_string_equal(after("'crab': {'damage': {'times': 'time - 1'}}", "crab.damage"),
                        "'4 * (time - 1)'");
    assert_string_equal(after("'crab': {'damage': {'times': 2}}", "crab.damage"), "8");
    assert_contains(after("'new': {'damage': {'add': 'has(`eel`)'}}", "new.damage"), "has(");
}

static void a_mistake_in_an_operand_is_reported_at_its_column(void **state) {
    static const char *const OPERANDS[] = {"'times': '1 + tyme', 'add': 'time'",
                                           "'add': '1 + tyme', 'times': 'time'",
                                           "'times': '\\u0031 + tyme', 'add': 2"};
    for (int i = 0; i < COUNT_OF(OPERANDS); i++) {
        const char *patch = json("'*': {'damage': {%s}}", OPERANDS[i]), *mod = foes_mod(patch);
        assert_contains(patch_foes(patch).problems,
                        json("mod.json:1:%d: error: toy.foes.eel.damage: ",
                             (int)(strstr(mod, "tyme") - mod) + 1));
    }
}

static void a_wrong_patch_is_an_error_with_its_place_and_cause(void **state) {
    static const char *const CASES[][2] = {
        {"'crab': {'health': {'times': 99}}",
         "1:38: error: toy.foes.crab.health: 1980 is out of range"},
        {"'*': {'health': {'add': -25}}", "1:35: error: toy.foes.crab.health: -5 is out of range"},
        {"'crab': {'name': {'add': 1}}",
         "1:36: error: toy.foes.crab.name: 'add' and 'times' change a number"},
        {"'crab': {'times': 2}", "name one of its fields"},
        {"'crab': {'moves': {'times': 2}}", "name an entry or '*', and then a field"},
        {"'crab': {'escort': {'times': 2}}", "name a row or '*' first"},
        {"'crab': {'health': {'tims': 2}}",
         "1:39: error: toy.foes.crab.health.tims: expected a number, or an object"},
        {"'crab': {'health': {}}", "such as {'add': 20}"},
        {"'crab': {'health': {'add': null}}", "health.add: expected a number, but found null"},
        {"'crab': {'health': {'add': '20%'}}", "write a percentage as a fraction"},
        {"'crab': {'health': {'add': '2 * time'}}", "this field cannot be a formula"},
        {"'crab': {'health': {'times': 1e999}}", "health.times: the number is out of range"},
        {"'crab': {'tags': {'add': 'fire'}}", "expected true to add this tag or null to remove it"},
        {"'crab': {'tags': {'*': true}}", "a tag is 1 to 48"},
        {"'crab': {'only_if_present': 'maybe'}", "expected true or false"},
        {"'crab': {'moves': {'*': 2}}", "moves.*: expected an object"},
        {"'*': 2", "toy.foes.*: expected an object"},
        {"'*': null", "write 'replaces': ['toy.foes']"},
        {"'*': {'like': 'crab'}", "use it in a row with an id"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded loaded = patch_foes(CASES[i][0]);
        assert_contains(loaded.problems, json("%s", CASES[i][1]));
        assert_string_equal(dump_of(loaded.tables), dump_of(patch_foes("").tables));
    }
}

static void tags_are_added_and_removed_without_restating_the_list(void **state) {
    assert_string_equal(after("'crab': {'tags': {'Fire': true, 'old': null}}", "crab.tags"),
                        "['fire','shell']");
    assert_string_equal(after("'crab': {'tags': {'shell': false}}", "crab.tags"), "['old']");
    assert_string_equal(after("'*': {'tags': {'wet': true}}", "eel.tags"), "['slimy','wet']");
    assert_string_equal(after("'crab': {'tags': {'*': null, 'a': true}}", "crab.tags"), "['a']");
}

static void a_wildcard_patches_each_row_once_and_before_its_named_patch(void **state) {
    const char *patch =
        "'*': {'health': {'times': 2}}, 'crab': {'health': {'add': 1}}, 'blank': {},"
        "'copy': {'like': 'crab'}, 'own': {'health': 7}, 'heir': {'like': 'blank'}";
    assert_string_equal(after(patch, "eel.health"), "60");
    assert_string_equal(after(patch, "crab.health"), "41");
    assert_string_equal(after(patch, "copy.health"), "41");
    assert_string_equal(after(patch, "blank.health"), "20");
    assert_string_equal(after(patch, "heir.health"), "20");
    assert_string_equal(after(patch, "own.health"), "7");
}

static void a_named_patch_can_mend_what_a_wildcard_put_out_of_range(void **state) {
    assert_string_equal(after("'*': {'health': {'add': -25}}, 'crab': {'health': 1}", "eel.health"),
                        "5");
}

static void a_wildcard_works_the_same_in_any_file_of_a_mod(void **state) {
    const char *wildcard = json("{'*': {'health': {'times': 2}}}"),
               *named = json("{'warden': {'health': {'add': 1}}, 'new': {'name': 'New'}}");
    const char *const orders[][2] = {{wildcard, named}, {named, wildcard}};
    const double shipped = warden_health(shipped_content("{}"));
    for (int i = 0; i < COUNT_OF(orders); i++) {
        const Content *content = load_path(
            make_folder(ENTRIES("mod.json", json("{'tide': {'heroes': %s}}", orders[i][0]),
                                "tide/heroes.json", orders[i][1])));
        assert_near(warden_health(content), 2 * shipped + 1, 0);
        assert_string_equal(
            dumped_value(content_tables(content, &TIDE_SCHEMA), "heroes.new.health"), "200");
    }
}

static void a_wildcard_matches_the_entries_of_a_list(void **state) {
    const char *patch =
        "'*': {'moves': {'*': {'delay': {'times': 2}}}, 'escort': {'*': {'add': 1}}},"
        "'eel': {'moves': {'*': {'heavy': true}, 'bite': {}}}";
    assert_string_equal(after(patch, "crab.moves.1.delay"), "4");
    assert_string_equal(after(patch, "crab.moves.slam.delay"), "6");
    assert_string_equal(after(patch, "crab.escort"), "{'eel':4}");
    assert_string_equal(after(patch, "eel.escort"), "{}");
    assert_string_equal(after(patch, "eel.moves.bite.heavy"), "true");
    assert_string_equal(after("'crab': {'escort': {'*': null, 'crab': 2}}", "crab.escort"),
                        "{'crab':2}");
}

static void a_wildcard_with_no_effect_gets_one_message(void **state) {
    assert_string_equal(patch_foes("'eel': {'moves': {'*': {'delay': 1}}}").problems,
                        "mod.json:1:37: warning: toy.foes.eel.moves.*: this has no effect, since "
                        "there is nothing here to match\n");
    assert_string_equal(
        patch_foes("'*': {'helth': 1}").problems,
        json("mod.json:1:25: error: toy.foes.*.helth: unknown field; did you mean 'health'?\n"));
    const char *idle =
        json("{'tide': {'stages': {'*': {'obstacles': null, 'obstacle_chance': 0.1}}}}");
    const char *warning =
        strstr(load_mods(&(Mod){"mod.json", idle}, 1)->report, "_chance: this has no effect");
    assert_non_null(warning);
    assert_null(strstr(warning + 1, "_chance: this has no effect"));
}

static void a_wildcard_cannot_expand_a_mod_without_limit(void **state) {
    Bytes mod = {0};
    bytes_print(&mod, "%s", json("{'tide': {'foes': {'*': {'name': [1"));
    for (int i = 0; i < 2000; i++) bytes_print(&mod, ",1");
    bytes_print(&mod, "]}");
    for (int i = 0; i < 600; i++) bytes_print(&mod, ",\"f%d\": {}", i);
    bytes_print(&mod, "}}}");
    const Content *content = load_mods(&(Mod){"mod.json", bytes_as_text(&mod)}, 1);
    bytes_release(&mod);
    assert_refused(content, "more values than the limit");
}

static void an_optional_patch_is_skipped_where_there_is_nothing_to_patch(void **state) {
    const char *patch = "'kraken': {'only_if_present': true, 'splits_into': 'squid'},"
                        "'eel': {'only_if_present': true, 'health': {'add': 1}},"
                        "'new': {'only_if_present': false},"
                        "'*': {'moves': {'slam': {'only_if_present': true, 'delay': 9}}}";
    assert_string_equal(after(patch, "kraken"), "absent");
    assert_string_equal(after(patch, "eel.health"), "31");
    assert_string_equal(after(patch, "new.health"), "10");
    assert_string_equal(after(patch, "crab.moves.slam.delay"), "9");
    assert_string_equal(after(patch, "eel.moves"), "{}");
}

static void an_optional_patch_on_another_mods_row_gets_no_note(void **state) {
    const Loaded loaded =
        load_toy(DATA, ENTRIES(foes_mod("'kraken': {'name': 'Kraken'}"),
                               foes_mod("'kraken': {'only_if_present': true, 'count': 8}")));
    assert_string_equal(loaded.problems, "");
    assert_string_equal(dumped_value(loaded.tables, "foes.kraken.count"), "8");
}

static void an_optional_patch_on_a_number_is_skipped_where_it_is_not_set(void **state) {
    const char *patch = "'*': {'escort': {'eel': {'only_if_present': true, 'add': 2}},"
                        "      'damage': {'only_if_present': true, 'times': 2}}";
    assert_string_equal(after(patch, "crab.escort"), "{'eel':5}");
    assert_string_equal(after(patch, "eel.escort"), "{}");
    assert_string_equal(after(patch, "crab.damage"), "4");
    assert_string_equal(after(patch, "eel.damage"), "'(1 + time) * 2'");
    assert_string_equal(
        after("'crab': {'escort': {'kraken': {'only_if_present': true, 'add': 2}}}", "crab.escort"),
        "{'eel':3}");
}

static void a_misspelt_field_is_reported_even_where_its_patch_is_skipped(void **state) {
    static const char *const CASES[][2] = {
        {"'kraken': {'only_if_present': true, 'helth': 1}", "kraken.helth: unknown field; did"},
        {"'kraken': {'only_if_present': true, 'moves': {'*': {'dely': 1}}}",
         "moves.*.dely: unknown"},
        {"'*': {'moves': {'b': {'only_if_present': true, 'dely': 1}}}", "moves.b.dely: unknown"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *problems = patch_foes(CASES[i][0]).problems;
        assert_contains(problems, CASES[i][1]);
        assert_string_equal(strchr(problems, '\n'), "\n");
    }
}

/* Returns the value at that path in Ember Tide's tables, after two patches that must load. */
static const char *in_tide(const char *first, const char *second, const char *path) {
    const Mod mods[] = {{"first.json", json("{'tide': {%s}}", first)},
                        {"second.json", json("{'tide': {%s}}", second)}};
    const Content *content = load_mods(mods, COUNT_OF(mods));
    assert_string_equal(content->usable ? "" : content->report, "");
    return dumped_value(content_tables(content, &TIDE_SCHEMA), path);
}

static void a_number_that_counted_for_each_level_or_stack_still_does_as_a_formula(void **state) {
#define BY_TIME "{'times': 'time'}"
#define MIGHT(value) "'stats': {'might': " value "}"
#define EFFECT(fields) "'triggers': {'t': {'on': 'hit', 'do': {'1': {" fields "}}}}"
#define STACKS "self.stacks('x') * strength"
    /* The table, a row's fields, the patch on them, the path in the row, and the result. */
    static const char *const CASES[][5] = {
        {"charms", MIGHT("0.1"), MIGHT(BY_TIME), "stats.might", "0.1 * level * (time)"},
        {"relics", MIGHT("0.1"), MIGHT("{'add': 'time'}"), "stats.might", "0.1 * level + (time)"},
        {"charms", MIGHT("'time'"), MIGHT("{'times': 2, 'add': 3}"), "stats.might",
         "(time) * 2 + 3 * level"},
        {"charms", MIGHT("0.1"), "'stats': {'*': " BY_TIME "}", "stats.might",
         "0.1 * level * (time)"},
        {"pickups", MIGHT("2"), MIGHT(BY_TIME), "stats.might", "2 * level * (time)"},
        {"shop", MIGHT("2"), MIGHT(BY_TIME), "stats.might", "2 * level * (time)"},
        {"heroes", MIGHT("2"), MIGHT(BY_TIME), "stats.might", "2 * (time)"},
        {"charms", "'triggers': {'t': {'on': 'hit', 'heal': 2}}",
         "'triggers': {'*': {'heal': " BY_TIME "}}", "triggers.t.heal", "2 * level * (time)"},
        {"charms", EFFECT("'effect': 'Damage'"), EFFECT("'amount': " BY_TIME),
         "triggers.t.do.1.amount", "1 * level * (time)"},
        {"charms", EFFECT("'effect': 'push'"), EFFECT("'amount': " BY_TIME),
         "triggers.t.do.1.amount", "1 * (time)"},
        {"charms", EFFECT("'effect': 'buff'," MIGHT("2")), EFFECT(MIGHT(BY_TIME)),
         "triggers.t.do.1.stats.might", "2 * level * (time)"},
        {"statuses", "'damage': 2", "'damage': " BY_TIME, "damage", "2 * " STACKS " * (time)"},
        {"statuses", MIGHT("2"), MIGHT(BY_TIME), "stats.might", "2 * " STACKS " * (time)"},
        {"statuses", "'seconds': 2", "'seconds': " BY_TIME, "seconds", "2 * (time)"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *const *one = CASES[i];
        const char *result =
            in_tide(json("'%s': {'x': {%s}}", one[0], one[1]),
                    json("'%s': {'x': {%s}}", one[0], one[2]), json("%s.x.%s", one[0], one[3]));
        assert_string_equal(result, short_string("'%s'", one[4]).text);
    }
    assert_string_equal(in_tide("'statuses': {'x': {'speed': 1}}",
                                "'statuses': {'*': {'speed': " BY_TIME "}}", "statuses.x.speed"),
                        "'1 * " STACKS " * (time)'");
}

static void a_time_that_means_never_stays_so(void **state) {
    const char *waves = "'stages': {'s': {}}, 'foes': {'f': {}}, 'waves': {"
                        "'a': {'stage': 's', 'foes': {'f': 1}}, 'b': {'like': 'a', 'until': 9}}",
               *twice = "'waves': {'*': {'until': {'times': 2}}}";
    assert_string_equal(in_tide(waves, twice, "waves.a.until"), "86400");
    assert_string_equal(in_tide(waves, twice, "waves.b.until"), "18");
    assert_string_equal(in_tide(waves, "'waves': {'a': {'until': {'add': -9}}}", "waves.a.until"),
                        "86400");
}

static void a_wildcard_matches_the_numbers_that_are_set_in_a_group(void **state) {
    const char *charm = "'charms': {'x': {'stats': {'area': 1, 'might': 2, 'tag': 'fire'}}}",
               *more = "'charms': {'x': {'stats': {'*': {'add': 1}, 'might': {'times': 2}}}}",
               *none = "'charms': {'x': {'stats': {'*': null, 'luck': 1}}}";
    assert_string_equal(in_tide(charm, more, "charms.x.stats.area"), "2");
    assert_string_equal(in_tide(charm, more, "charms.x.stats.might"), "6");
    assert_string_equal(in_tide(charm, more, "charms.x.stats.luck"), "0");
    assert_string_equal(in_tide(charm, none, "charms.x.stats.area"), "0");
    assert_string_equal(in_tide(charm, none, "charms.x.stats.luck"), "1");
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

RUN_TESTS(TEST(an_optional_patch_on_a_number_is_skipped_where_it_is_not_set),
          TEST(a_misspelt_field_is_reported_even_where_its_patch_is_skipped),
          TEST(a_number_that_counted_for_each_level_or_stack_still_does_as_a_formula),
          TEST(a_time_that_means_never_stays_so),
          TEST(a_wildcard_matches_the_numbers_that_are_set_in_a_group),
          TEST(a_relative_patch_multiplies_and_then_adds),
          TEST(a_whole_number_is_rounded_to_the_nearest),
          TEST(a_binary_fraction_does_not_push_a_result_out_of_range),
          TEST(an_unset_number_starts_from_its_default),
          TEST(a_number_with_no_default_cannot_be_changed_until_it_is_set),
          TEST(a_relative_patch_applies_after_like),
          TEST(relative_patches_of_several_mods_stack_with_no_note),
          TEST(a_formula_is_wrapped_and_may_be_an_operand),
          TEST(a_mistake_in_an_operand_is_reported_at_its_column),
          TEST(a_wrong_patch_is_an_error_with_its_place_and_cause),
          TEST(tags_are_added_and_removed_without_restating_the_list),
          TEST(a_wildcard_patches_each_row_once_and_before_its_named_patch),
          TEST(a_named_patch_can_mend_what_a_wildcard_put_out_of_range),
          TEST(a_wildcard_works_the_same_in_any_file_of_a_mod),
          TEST(a_wildcard_matches_the_entries_of_a_list),
          TEST(a_wildcard_with_no_effect_gets_one_message),
          TEST(a_wildcard_cannot_expand_a_mod_without_limit),
          TEST(an_optional_patch_is_skipped_where_there_is_nothing_to_patch),
          TEST(an_optional_patch_on_another_mods_row_gets_no_note))
