/* Tests hand-written mod files. Each must either load the same as a clean file, or give an error
 * that says what is wrong and where. */
#include "support/tide_world.h"

#include "base/utf8.h"

static Loaded try_mod(const char *mod) {
    return try_tables(&TIDE_SCHEMA, tide_base(), mod, strlen(mod));
}

static const char *hero_mod(const char *fields) {
    return json("{'tide': {'heroes': {'hero': {\n%s\n}}}}", fields);
}

static void assert_loads_as_clean(const void *mod, size_t size) {
    const Loaded loaded = try_tables(&TIDE_SCHEMA, tide_base(), mod, size);
    assert_string_equal(loaded.problems, "");
    assert_string_equal(dump_of(loaded.tables), dump_of(try_mod(hero_mod("'health': 250")).tables));
}

static void assert_refused(const char *mod, const char *message) {
    const Loaded loaded = try_mod(mod);
    assert_null(loaded.tables.rows);
    assert_contains(loaded.problems, message);
}

static void harmless_variations_load_the_same_as_a_clean_file(void **state) {
    const char *const mods[] = {
        json("\xEF\xBB\xBF%s", hero_mod("'health': 250")),
        hero_mod("'health': 250, // was lower\r\n /* much\r\n lower */"),
        hero_mod("'Health': '250'"),
        hero_mod("'health': ' 2.5E+2 '"),
        hero_mod("'health':\xC2\xA0\t2.5e2,"),
        hero_mod(
            "'health': 250.00000000000000000000000000000000000000000000000000000000000000000001"),
        hero_mod("'health': 250, 'name': NULL"),
        json(
            "{'$schema': 'a//b', 'version': 2, 'TIDE': {'Heroes': {'HERO': {'health': 250,},},},}"),
    };
    for (int i = 0; i < COUNT_OF(mods); i++) assert_loads_as_clean(mods[i], strlen(mods[i]));
}

static void utf16_loads_in_either_byte_order_with_or_without_a_bom(void **state) {
    for (int form = 0; form < 4; form++) {
        const bool big = form & 1, has_bom = form & 2;
        uint8_t wide[256];
        size_t size = 0;
        for (const char *text =
                 json("%s%s", has_bom ? "\xEF\xBB\xBF" : "", hero_mod("'health': 250"));
             *text; size += 2) {
            const uint32_t character = utf8_next(&text);
            wide[size + big] = character & 0xFF;
            wide[size + !big] = character >> 8;
        }
        assert_loads_as_clean(wide, size);
    }
}

static void syntax_errors_give_their_location_and_cause(void **state) {
    const char *const cases[][2] = {
        {"“health”: 250", "mod.json:2:1: error: a curly quote"},
        {"'name': 'Bob”",
         "mod.json:2:9: error: this text has no closing quote on its line; a curly"},
        {"'speed': 132,5", "mod.json:2:13: error: a comma inside a number; use a decimal point"},
        {"'health': 250\n'speed': 1", "mod.json:2:14: error: a comma is missing"},
        {"'health' 250", "mod.json:2:10: error: expected a colon"},
        {"health: 250", "mod.json:2:1: error: expected a key in double quotes, but found health"},
        {"'name': Bob", "mod.json:2:9: error: expected a value (text goes in double quotes)"},
        {"'health': 050", "mod.json:2:11: error: 050 is not a number"},
        {"'health': .5", "mod.json:2:11: error: .5 is not a number"},
        {"'health': 25%", "write a percentage as a fraction"},
        {"'name': 'C:\\mods'", "mod.json:2:12: error: unknown escape"},
        {"'name': 'a\\u0000b'", "may not hold a NUL"},
        {"'name': '\\ud800'", "half of a surrogate pair"},
        {"'name': '\\u12'", "four hexadecimal digits"},
        {"'name': 'a\tb'", "a tab or other control character"},
        {"'name': 'g\xE9'", "mod.json:2:11: error: this character is not UTF-8; save"},
        {"'name': '日本', ,", "mod.json:2:15: error: expected a key"},
        {"```", "a Markdown code fence"},
        {"'speed': NaN", "write a finite one"},
        {"# note", "a comment starts with //"},
        {"/* note", "mod.json:2:1: error: this comment is never closed"},
        {"'health': 1,\r'HEALTH': 2",
         "mod.json:3:1: error: duplicate key: \"health\" is set twice, first on line 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(hero_mod(cases[i][0]), cases[i][1]);
    assert_refused(" \n", "mod.json:1:1: error: the file is empty");
    assert_refused("{}\n{}", "mod.json:2:1: error: extra text after the end");
    assert_refused("{'a': 1}", "mod.json:1:2: error: a single quote");
    assert_refused(json("{\n'tide': {\n'foes': {}"),
                   "the file ends before the } that closes line 2");
    assert_refused("[]", "mod.json:1:1: error: a mod is an object");
}

static void invalid_values_give_their_location_and_cause(void **state) {
    const char *const cases[][2] = {
        {"'helth': 250",
         "mod.json:2:1: error: tide.heroes.hero.helth: unknown field; did you mean \"health\"?\n"},
        {"'helth': null", "unknown field; did you mean \"health\"?"},
        {"'health': -5", "mod.json:2:11: error: tide.heroes.hero.health: -5 is out of range; use 1 "
                         "to 1000000000\n"},
        {"'speed': 1e999", "tide.heroes.hero.speed: the number is out of range"},
        {"'speed': '1,5'", "use a decimal point"},
        {"'speed': 'nan'", "expected a number, but found \"nan\""},
        {"'speed': [1]", "expected a number, but found a list"},
        {"'name': 7", "expected text in double quotes"},
        {"'name': 'a\\u001b[2J'", "control character"},
        {"'sprite': '../x.png'", "is not a name"},
        {"'weapon': 'spoon'",
         "mod.json:2:11: error: tide.heroes.hero.weapon: there is no \"spoon\" in weapons"},
        {"'stats': 3", "tide.heroes.hero.stats: expected an object"},
        {"'charms': {'luck': 1}", "tide.heroes.hero.charms.luck: there is no \"luck\" in charms"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_refused(hero_mod(cases[i][0]), cases[i][1]);
}

static void invalid_tables_give_their_location_and_cause(void **state) {
    const char *const cases[][2] = {
        {"'heroes': [{'id': 'hero'}]",
         "mod.json:2:11: error: tide.heroes: expected an object such as {\"row_id\": {...}}"},
        {"'heros': {}", "tide.heros: unknown table; did you mean \"heroes\"?"},
        {"'heroes': {'hero': null}", "this table needs at least one row"},
        {"'foes': {'big foe': {}}", "an id is 1 to 48 ASCII letters"},
        {"'foes': {'post': 5}", "tide.foes.post: expected an object"},
        {"'rules': {'tick_hz': 0}", "tide.rules.tick_hz: 0 is out of range; use 5 to 120"},
        {"'rules': {'tick_hz': 59.5}", "59.5 is not a whole number"},
        {"'rules': {'tick_hz': null}",
         "mod.json:2:1: error: tide.rules.tick_hz: this field is required"},
        {"'weapons': {'a': {'shape': 'blot'}}", "but found \"blot\"; did you mean \"bolt\"?"},
        {"'weapons': {'a': {'colour': 'red'}}", "expected a colour"},
        {"'weapons': {'a': {'levels': {'2': {}, '4': {}}}}",
         "levels.4: a number below this one is missing"},
        {"'weapons': {'a': {'levels': {'1': {}}}}", "expected a whole number from 2 to 99"},
        {"'weapons': {'a': {'burst': 'b'}, 'b': {'burst': 'a'}}", "bursting into itself"},
        {"'weapons': {'a': {}}, 'charms': {'c': {}}, 'evolutions': {'e': {'weapon': 'a', 'charm': "
         "'c', 'into': 'a'}}",
         "cannot evolve into itself"},
        {"'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, 'from': 9, 'until': 3}}",
         "ends before it begins"},
        {"'waves': {'w': {'stage': 'field', 'foes': {}}}", "name at least one row"},
        {"'waves': {'w': {'stage': '', 'foes': {'post': 1}}}", "may not be empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(json("{'tide': {\n%s\n}}", cases[i][0]), cases[i][1]);
    assert_refused(json("{'heroes': {}}"), "a table goes inside its game");
    assert_refused(json("{'tied': {}}"), "did you mean \"tide\"?");
}

static void every_problem_is_listed_in_line_order(void **state) {
    const char *problems = try_mod(hero_mod("'speed': -1,\n'health': -1")).problems;
    assert_true(strstr(problems, "mod.json:2:") == problems);
    assert_contains(problems, "\nmod.json:3:");
}

static void a_mod_cannot_send_escape_sequences_to_a_terminal(void **state) {
    const char *problems = try_mod(hero_mod("'\\u001b[2J%n%s': 1")).problems;
    assert_contains(problems, "?[2j%n%s: unknown field");
}

static void deep_nesting_is_refused(void **state) {
    char *brackets = ARENA_ARRAY(test_arena(), char, 100001);
    memset(brackets, '[', 100000);
    assert_refused(brackets, "mod.json:1:65: error: nesting is deeper than the limit of 64");
}

static void mangled_files_are_refused_or_loaded_but_never_crash(void **state) {
    const char *clean = dump_of(content_tables(shipped_content("{}"), &TIDE_SCHEMA));
    const int size = (int)strlen(clean);
    char *mangled = arena_copy_text(test_arena(), clean);
    Random random = {11};
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        const int at = random_below(&random, size);
        mangled[at] = "{}[]\",:\\-0e/ x\x80"[random_below(&random, 16)];
        const Loaded loaded = try_tables(&TIDE_SCHEMA, "{}", mangled, round % 5 ? size : at);
        assert_true(loaded.tables.rows || strstr(loaded.problems, "mod.json:"));
        refused += !loaded.tables.rows;
        mangled[at] = clean[at];
    }
    assert_in_range(refused, 100, 149);
}

RUN_TESTS(TEST(harmless_variations_load_the_same_as_a_clean_file),
          TEST(utf16_loads_in_either_byte_order_with_or_without_a_bom),
          TEST(syntax_errors_give_their_location_and_cause),
          TEST(invalid_values_give_their_location_and_cause),
          TEST(invalid_tables_give_their_location_and_cause),
          TEST(every_problem_is_listed_in_line_order),
          TEST(a_mod_cannot_send_escape_sequences_to_a_terminal), TEST(deep_nesting_is_refused),
          TEST(mangled_files_are_refused_or_loaded_but_never_crash))
