/* Descriptions that quote their row's numbers. */
#include "support/loading.h"

#include "tables/quotes.h"
#include "tide/tables/tables.h"

static Loaded load_charm(const char *description) {
    const char *mod = json("{'tide': {'weapons': {'dart': {'damage': 1234.5}}, 'charms': {'kelp': "
                           "{'description': '%s', 'max_level': 90,"
                           "'stats': {'might': 0.1, 'area': '0.05 * level', 'speed': -0.04, "
                           "'luck': 'hero.health', 'greed': 1.2},"
                           "'triggers': {'mend': {'on': 'hit', 'chance': 0.25, 'do': {"
                           "'1': {'effect': 'heal', 'to': 'hero', 'amount': 'event.amount'},"
                           "'2': {'effect': 'fire', 'weapon': 'dart'}}}}}}}}",
                           description);
    const Content *content = load_mods(&(Mod){.path = test_file("mod.json", mod)}, 1);
    assert_true(content->usable);
    return (Loaded){content_tables(content, &TIDE_SCHEMA), content->report};
}

static const char *fill(Tables tables, const FormulaScope *scope) {
    const TideTables *rows = tables.rows;
    const CharmRow *charm =
        &rows->charms.rows[table_find(TIDE_SCHEMA.desc, rows, "charms", "kelp")];
    return arena_copy_text(test_arena(),
                           quotes_fill(quoted_row(tables, charm), charm->description, scope).text);
}

static const char *shown(const char *description) {
    const Loaded loaded = load_charm(description);
    assert_string_equal(loaded.problems, "");
    return fill(loaded.tables, &(FormulaScope){.level = 3});
}

static void a_quote_follows_its_path_through_groups_lists_and_references(void **state) {
    assert_string_equal(shown("{max_level}, {stats.might}, {triggers.mend.chance}, "
                              "{triggers.mend.do.2.weapon.damage}"),
                        "90, 0.1, 0.25, 1,235");
}

static void a_format_changes_how_the_number_is_written(void **state) {
    assert_string_equal(shown("{stats.might:%} {stats.might:+%} {stats.speed:+%} {max_level:+} "
                              "{stats.greed:more%} {max_level:minutes}"),
                        "10% +10% −4% +90 20% 1.5");
}

static double read_seven(const FormulaScope *scope, const Instruction *name, double argument) {
    return 7;
}

static void a_formula_shows_its_present_value_or_x_if_it_has_none(void **state) {
    const char *text = "{stats.area:%} {stats.luck} {triggers.mend.do.1.amount:+}";
    assert_string_equal(shown(text), "15% X +X");
    assert_string_equal(fill(load_charm(text).tables, &(FormulaScope){read_seven, .level = 1}),
                        "5% 7 +X");
}

static void braces_that_are_no_quote_are_shown_as_they_are(void **state) {
    const char *text = "{} { max_level } {{max_level}} }{ {two words} {é} {max_level";
    assert_string_equal(shown(text), text);
}

static void a_quote_that_names_no_number_is_kept_and_gets_a_warning(void **state) {
    static const char *const CASES[][2] = {
        {"{stats.migth}", "did you mean \"might\"?"},
        {"{might}", "did you mean \"stats.might\"?"},
        {"{triggers.mned.chance}", "did you mean \"mend\"?"},
        {"{triggers.mend.do.3.amount}", "there is no \"3\" in \"do\""},
        {"{triggers.mend.do.1.weapon.damage}", "\"weapon\" names no row"},
        {"{triggers.mend.do.1.angle}", "\"angle\" is not set"},
        {"{name}", "\"name\" is not a number"},
        {"{max_level.x}", "goes on past a number"},
        {"{max_level:percent}", "there is no format \"percent\""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Loaded loaded = load_charm(CASES[i][0]);
        assert_contains(loaded.problems, "warning: tide.charms.kelp.description");
        assert_contains(loaded.problems, CASES[i][1]);
        assert_string_equal(fill(loaded.tables, &(FormulaScope){.level = 1}), CASES[i][0]);
    }
}

RUN_TESTS(TEST(a_quote_follows_its_path_through_groups_lists_and_references),
          TEST(a_format_changes_how_the_number_is_written),
          TEST(a_formula_shows_its_present_value_or_x_if_it_has_none),
          TEST(braces_that_are_no_quote_are_shown_as_they_are),
          TEST(a_quote_that_names_no_number_is_kept_and_gets_a_warning))
