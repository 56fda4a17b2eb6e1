/* The `hashes` and `diff` commands. */
#include "support/command.h"

/* Records a Prism Storm run from an input log, and returns the replay's path. */
static const char *replay_of(const char *name, const char *inputs) {
    const char *log = test_file("inputs.txt", inputs), *replay = test_path(name);
    assert_int_equal(TIDESTORM("sim", "storm", "--inputs", log, "--record", replay).status,
                     EXIT_OK);
    return replay;
}

static void diff_names_the_first_tick_and_part_that_differ(void **state) {
    const CommandResult ran = TIDESTORM("diff", replay_of("a.replay", "90\n"),
                                        replay_of("b.replay", "70\n20 move 100 0\n"), "--json");
    assert_int_equal(ran.status, EXIT_BAD_INPUT);
    assert_string_equal(ran.out, json("{'same':false,'tick':71,'parts':['ships']}\n"));
}

static void a_replay_is_the_same_as_its_own_hash_log(void **state) {
    const char *const replays[] = {replay_of("a.replay", "90\n"), corpus_path("tide-idle.replay")};
    for (int i = 0; i < COUNT_OF(replays); i++) {
        const CommandResult hashes = TIDESTORM("hashes", replays[i]);
        const CommandResult ran =
            TIDESTORM("diff", test_file("a.hashes", hashes.out), replays[i], "--json");
        assert_true(hashes.status == EXIT_OK && ran.status == EXIT_OK);
        assert_contains(ran.out, i == 0 ? json("{'same':true,'ticks':90}") : json("'same':true"));
    }
}

static void a_run_that_only_ends_sooner_is_named(void **state) {
    const CommandResult ran = TIDESTORM("diff", replay_of("long.replay", "90\n"),
                                        replay_of("short.replay", "60\n"), "--json");
    assert_int_equal(ran.status, EXIT_BAD_INPUT);
    assert_contains(ran.out, json("'tick':61,'parts':[],'ended':"));
    assert_contains(ran.out, "short.replay");
}

#define ONE "0000000000000001"
#define TEN "000000000000000a"

static void a_hash_log_reads_the_same_however_it_was_saved(void **state) {
    const char *clean = test_file("clean", "tick a b\n0 " ONE " " TEN "\n"),
               *saved =
                   test_file("saved", "\xEF\xBB\xBFtick  a\tb \r\n\r\n0 " ONE " 000000000000000A");
    assert_int_equal(TIDESTORM("diff", clean, saved).status, EXIT_OK);
}

static void a_faulty_hash_log_is_refused_with_its_line(void **state) {
    static const char *const CASES[][2] = {
        {"", "the file holds no ticks"},
        {"hello\n", "bad:1:1: error: this is neither a replay nor a hash log"},
        {"tick a b\n0 " ONE "\n", "bad:2:1: error: expected tick 0 and 2 hashes"},
        {"tick a b\n0 " ONE " " TEN " " TEN "\n", "bad:2:1: error: expected tick 0 and 2 hashes"},
        {"tick a b\n0 " ONE " " TEN "\n2 " ONE " " TEN "\n", "bad:3:1: error: expected tick 1"},
        {"tick a c\n0 " ONE " " TEN "\n", "name different parts of the state"},
    };
    const char *good = test_file("good", "tick a b\n0 " ONE " " TEN "\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const CommandResult ran = TIDESTORM("diff", good, test_file("bad", CASES[i][0]));
        assert_true(ran.status == EXIT_BAD_INPUT && !*ran.out);
        assert_contains(ran.err, CASES[i][1]);
    }
}

RUN_TESTS(TEST(diff_names_the_first_tick_and_part_that_differ),
          TEST(a_replay_is_the_same_as_its_own_hash_log),
          TEST(a_run_that_only_ends_sooner_is_named),
          TEST(a_hash_log_reads_the_same_however_it_was_saved),
          TEST(a_faulty_hash_log_is_refused_with_its_line))
