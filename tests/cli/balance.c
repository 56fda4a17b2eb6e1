/* `balance --by` and `--career`, and the options that brief the pilot. */
#include "support/command.h"

/* A night of ten seconds, which the warden lasts and the wraith does not. */
static const char *short_night(void) {
    return test_file(
        "night.json",
        json("{'game_version': '1.1', 'replaces': ['tide.heroes', 'tide.feats', 'tide.shop', "
             "'tide.challenges'], 'tide': {"
             "'rules': {'first_hero': 'keeper'}, 'stages': {'*': {'seconds': 10, 'boss': '', "
             "'max_alive': 50}},"
             "'heroes': {'keeper': {'health': 1e6, 'order': 1}, 'wraith': {'order': 2, 'triggers': "
             "{'fade': {'on': 'timer', 'at': 5, 'do': {'1': {'effect': 'lose'}}}}}},"
             "'shop': {'boots': {'max_level': 1, 'price': 50, 'stats': {'speed': 0.1}}},"
             "'feats': {'first': {'measure': 'wins', 'unlocks': {'relic': 'millstone', 'coins': "
             "50}},"
             "          'fourth': {'measure': 'wins', 'goal': 4, 'total': true, 'unlocks': "
             "{'hero': 'wraith'}}}}}"));
}

static void by_plays_each_row_and_says_when_and_to_what_runs_are_lost(void **state) {
    const cJSON *groups =
        json_member(result_of(TIDESTORM("balance", "tide", "--by", "hero", "--runs", "3", "--mod",
                                        short_night(), "--json")),
                    "groups");
    assert_int_equal(cJSON_GetArraySize(groups), 2);
    const cJSON *keeper = groups->child, *wraith = keeper->next;
    assert_true(number_in(keeper, "win_rate") == 1 && !json_member(keeper, "lost_to")->child);
    assert_string_equal(json_member(wraith, "id")->valuestring, "wraith");
    assert_near(number_in(json_member(wraith, "losses_by_minute"), "0"), 3, 0);
    assert_near(number_in(json_member(wraith, "lost_to"), "rule"), 3, 0);
}

static void by_takes_skills_families_and_relics(void **state) {
    const char *const cases[][2] = {
        {"skill", "novice"}, {"family", "frost"}, {"relic", "millstone"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            TIDESTORM("balance", "tide", "--by", cases[i][0], "--runs", "1", "--seconds", "1").out,
            cases[i][1]);
}

static void a_career_goes_on_until_all_is_unlocked(void **state) {
    const cJSON *career =
        result_of(TIDESTORM("balance", "tide", "--career", "--mod", short_night(), "--json"));
    assert_true(number_in(career, "runs") == 4 && number_in(career, "first_win_run") == 1 &&
                number_in(career, "longest_dry_spell") == 2);
    assert_near(number_in(career, "hours_to_unlock_all"), 40.0 / 3600, 0.005);
    const cJSON *first = json_member(career, "log")->child;
    assert_string_equal(json_member(first, "unlocks")->child->valuestring, "millstone");
    assert_true(number_in(first, "shop") == 0 && number_in(first->next, "shop") == 1);

    career = result_of(
        TIDESTORM("balance", "tide", "--career", "--runs", "2", "--mod", short_night(), "--json"));
    assert_true(cJSON_IsNull(json_member(career, "hours_to_unlock_all")) &&
                number_in(career, "still_locked") == 1);
}

static void options_that_cannot_be_followed_are_refused(void **state) {
    assert_contains(TIDESTORM("balance", "tide", "--by", "colour").err,
                    "expected one of skill, family, hero");
    assert_contains(TIDESTORM("balance", "tide", "--by", "hero", "--hero", "diver").err,
                    "takes no --hero");
    assert_contains(TIDESTORM("balance", "tide", "--career", "--shop", "full").err,
                    "takes no --shop");
    assert_contains(TIDESTORM("balance", "tide", "--career", "--by", "hero").err, "give one");
    assert_contains(TIDESTORM("sim", "tide", "--family", "frots").err, "frost");
    assert_contains(TIDESTORM("sim", "storm", "--family", "fire").err, "takes no --family");
    assert_contains(TIDESTORM("sim", "tide", "--family", "fire", "--idle").err, "is for the pilot");
}

static void a_log_with_no_rules_version_and_no_first_choice_plays_without_relics(void **state) {
    const cJSON *old = result_of(
        TIDESTORM("sim", "tide", "--inputs", test_file("old.txt", "60 move 127 0\n"), "--json"));
    assert_true(number_in(old, "seconds") == 1 && !json_member(old, "relics")->child);
    const cJSON *choosing = result_of(TIDESTORM(
        "sim", "tide", "--inputs", test_file("new.txt", "1 pick 0\n60 move 127 0\n"), "--json"));
    assert_true(number_in(choosing, "seconds") == 1 && json_member(choosing, "relics")->child);
}

static void the_recorded_run_carries_the_given_name(void **state) {
    const char *replay = test_path("first.replay");
    assert_int_equal(TIDESTORM("balance", "storm", "--runs", "1", "--seconds", "1", "--record",
                               replay, "--name", "Ada")
                         .status,
                     EXIT_OK);
    assert_contains(TIDESTORM("verify", replay, "--json").out, "\"name\":\"Ada\"");
    assert_contains(TIDESTORM("balance", "storm", "--name", "Ada").err, "add --record");
}

RUN_TESTS(TEST(the_recorded_run_carries_the_given_name),
          TEST(by_plays_each_row_and_says_when_and_to_what_runs_are_lost),
          TEST(by_takes_skills_families_and_relics), TEST(a_career_goes_on_until_all_is_unlocked),
          TEST(options_that_cannot_be_followed_are_refused),
          TEST(a_log_with_no_rules_version_and_no_first_choice_plays_without_relics))
