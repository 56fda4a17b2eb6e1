/* The options that say how the pilot plays: --skill, --idle-from, and --shop half. */
#include "support/command.h"

static void assert_refused(CommandResult ran, const char *message) {
    assert_int_equal(ran.status, EXIT_WRONG_USAGE);
    assert_contains(ran.err, message);
}

static const char *hash_in(CommandResult ran) {
    assert_int_equal(ran.status, EXIT_OK);
    assert_contains(ran.out, "\"hash\"");
    return json("%.26s", strstr(ran.out, "\"hash\""));
}

static const char *hash_of(const char *game, const char *option, const char *value) {
    return hash_in(TIDESTORM("sim", game, "--seconds", "15", "--json", option, value));
}

static void each_skill_plays_its_own_run_every_time_and_the_default_is_expert(void **state) {
    const char *const games[] = {"tide", "storm"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *novice = hash_of(games[i], "--skill", "novice"),
                   *average = hash_of(games[i], "--skill", "average"),
                   *expert = hash_of(games[i], "--skill", "expert");
        assert_string_not_equal(novice, average);
        assert_string_not_equal(average, expert);
        assert_string_equal(novice, hash_of(games[i], "--skill", "Novice"));
        assert_string_equal(expert, hash_of(games[i], "--seed", "1"));
    }
}

static void balance_plays_with_the_skill_that_it_is_given(void **state) {
    const char *file = test_path("first.replay");
    assert_int_equal(TIDESTORM("balance", "storm", "--runs", "1", "--seconds", "15", "--skill",
                               "novice", "--record", file)
                         .status,
                     EXIT_OK);
    assert_string_equal(hash_in(TIDESTORM("verify", file, "--json")),
                        hash_of("storm", "--skill", "novice"));
}

static void idling_from_the_start_is_idling_and_from_after_the_end_is_not(void **state) {
    assert_string_equal(hash_of("storm", "--idle-from", "0"),
                        hash_in(TIDESTORM("sim", "storm", "--seconds", "15", "--json", "--idle")));
    assert_string_equal(hash_of("storm", "--idle-from", "16"), hash_of("storm", "--seed", "1"));
}

static void the_pilots_options_are_refused_where_no_pilot_plays(void **state) {
    assert_refused(TIDESTORM("sim", "tide", "--skill", "ace"),
                   "expected novice, average or expert");
    assert_refused(TIDESTORM("sim", "tide", "--skill", "novice", "--idle"),
                   "does not play with --idle");
    assert_refused(TIDESTORM("sim", "tide", "--idle-from", "5", "--inputs", "log.txt"),
                   "does not play with --inputs");
    assert_refused(TIDESTORM("sim", "tide", "--idle-from", "-1"), "0 or more");
    assert_refused(TIDESTORM("play", "tide", "--skill", "novice"), "add --pilot");
    assert_refused(TIDESTORM("play", "tide", "--pilot", "--idle-from", "5"),
                   "does not go with this command");
    assert_refused(TIDESTORM("verify", "a.replay", "--skill", "novice"),
                   "does not go with this command");
}

static void half_a_shop_is_half_of_each_upgrade_rounded_down(void **state) {
    const char
        *mod = test_file(
            "shop.json",
            json("{'tide': {'shop': {'might': {'max_level': 5}, 'armour': {'max_level': 1}}}}")),
        *file = test_path("half.replay");
    TIDESTORM("sim", "tide", "--seconds", "1", "--shop", "half", "--mod", mod, "--record", file);
    const char *option = strstr(TIDESTORM("inputs", file).out, "option shop "),
               *levels = json("%.*s", (int)strcspn(option, "\n"), option);
    assert_contains(levels, "might:2");
    assert_null(strstr(levels, "armour"));
}

RUN_TESTS(TEST(each_skill_plays_its_own_run_every_time_and_the_default_is_expert),
          TEST(balance_plays_with_the_skill_that_it_is_given),
          TEST(idling_from_the_start_is_idling_and_from_after_the_end_is_not),
          TEST(the_pilots_options_are_refused_where_no_pilot_plays),
          TEST(half_a_shop_is_half_of_each_upgrade_rounded_down))
