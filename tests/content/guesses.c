/* The error for a word that the tables do not know must lead to the one that they use. */
#include "support/loading.h"

#define ROW(game, table, fields) "{'" game "': {'" table "': {'x': {" fields "}}}}"
#define TRIGGER(fields) "'triggers': {'t': {'on': 'hit', " fields "}}"
#define EFFECT(fields) TRIGGER("'do': {'1': {'effect': " fields "}}")
#define CHARM(fields) ROW("tide", "charms", fields)

/* Each case is a mod, and the end of its only error. */
static void check_errors(const char *const (*cases)[2], int count) {
    for (int i = 0; i < count; i++) {
        const Content *content = load_mods(&(Mod){"mod.json", json("%s", cases[i][0])}, 1);
        assert_false(content->usable);
        assert_contains(content->report, json("%s\n", cases[i][1]));
        assert_string_equal(strchr(content->report, '\n'), "\n");
    }
}

static void another_games_word_gets_ours(void **state) {
    static const char *const CASES[][2] = {
        {CHARM(EFFECT("'damage', 'filter': 1")), "unknown field; did you mean 'if'?"},
        {CHARM(EFFECT("'buff', 'duration': 1")), "did you mean 'seconds'?"},
        {CHARM(EFFECT("'status', 'stacks': 2")), "did you mean 'amount'?"},
        {CHARM(EFFECT("'counter', 'add': 2")), "did you mean 'amount'?"},
        {ROW("tide", "statuses", "'spreading': 9"), "did you mean 'spread'?"},
        {ROW("tide", "statuses", "'max_stacks': 9"), "did you mean 'stacks'?"},
        {ROW("tide", "weapons", "'seconds': 9"), "did you mean 'duration'?"},
        {ROW("storm", "ships", EFFECT("'fire', 'weapon': 'a'")), "did you mean 'gun'?"},
        {ROW("storm", "weapons", ""), "unknown table; did you mean 'guns'?"},
        {ROW("storm", "ships", "'stats': {'might': 'ship.coins'}"), "did you mean 'ship.score'?"},
        {CHARM("'stats': {'might': 'coins'}"), "did you mean 'hero.coins'?"},
        {CHARM(EFFECT("'damage', 'to': 'enemies'")), "did you mean 'foes'?"},
        {CHARM(EFFECT("'pull'")), "did you mean 'push'? A negative 'amount' pulls."},
        {"{'tide': {'statuses': {'*': {'duration': 1}, 'x': {}}}}", "did you mean 'seconds'?"}};
    check_errors(CASES, COUNT_OF(CASES));
}

static void the_guess_depends_on_the_kind_of_effect(void **state) {
    static const char *const CASES[][2] = {
        {CHARM(EFFECT("'counter', 'name': 'a'")), "did you mean 'counter'?"},
        {CHARM(EFFECT("'status', 'name': 'a'")), "did you mean 'status'?"},
        {CHARM(EFFECT("'damage', 'damage': 3")), "did you mean 'amount'?"},
        {CHARM(EFFECT("'field', 'damage': 3")),
         "it goes in 'shape', which applies when effect is field or wall"}};
    check_errors(CASES, COUNT_OF(CASES));
}

static void a_word_in_the_wrong_place_is_shown_its_place(void **state) {
    static const char *const CASES[][2] = {
        {CHARM("'might': 1"), "unknown field; it goes in 'stats'"},
        {CHARM(EFFECT("'grant', 'coins': 3")),
         "write 'resource': 'coins', and the number as 'amount'"},
        {CHARM(TRIGGER("'do': {'effect': 'buff', 'seconds': 1, 'stats': {'might': 1}}")),
         "wrap them, as in 'do': {'1': {...}}"},
        {CHARM("'triggers': {'on': 'hit', 'heal': 1}"), "as in 'triggers': {'1': {...}}"},
        {ROW("tide", "weapons", "'levels': {'damage': 1}"), "as in 'levels': {'2': {...}}"},
        {CHARM(TRIGGER("'do': [{'effect': 'heal'}]")),
         "give each entry a key, as in {'1': {...}, '2': {...}}"}};
    check_errors(CASES, COUNT_OF(CASES));
}

static void with_no_guess_the_fields_are_listed(void **state) {
    static const char *const CASES[][2] = {
        {ROW("tide", "counters", "'zzz': 1"),
         "the fields here are name, colour, hidden_at_zero, party, start, min, max"},
        {"{'tide': {'rules': {'zzz': 1}}}", "docs/tables.md lists the fields"}};
    check_errors(CASES, COUNT_OF(CASES));
}

RUN_TESTS(TEST(another_games_word_gets_ours), TEST(the_guess_depends_on_the_kind_of_effect),
          TEST(a_word_in_the_wrong_place_is_shown_its_place),
          TEST(with_no_guess_the_fields_are_listed))
