/* Tests of text input logs: the `inputs` command writes one, and `sim --inputs` plays it. */
#include "support/command.h"

static const char *hash_in(CommandResult ran) {
    assert_string_equal(ran.err, "");
    return arena_copy_text(test_arena(), short_string("%.25s", strstr(ran.out, "\"hash\"")).text);
}

static void a_log_plays_back_to_the_same_file_without_its_mods(void **state) {
    const char *mod =
                   test_file("mod.json", json("{'tide': {'heroes': {'warden': {'speed': 201.3}}},"
                                              "'storm': {'rules': {'tick_hz': 47}}}")),
               *first = test_path("first.replay"), *second = test_path("second.replay");
    for (int game = 0; game < 2; game++) {
        const char *id = game ? "storm" : "tide",
                   *hash = hash_in(TIDESTORM("sim", id, "--seed", "18446744073709551615",
                                             "--players", "2", "--seconds", "70", "--mod", mod,
                                             "--record", first, "--json")),
                   *log = test_file("log.txt", TIDESTORM("inputs", first).out);
        assert_string_equal(
            hash_in(TIDESTORM("sim", id, "--inputs", log, "--record", second, "--json")), hash);
        assert_int_equal(test_read(first)->size, test_read(second)->size);
        assert_memory_equal(test_read(first)->data, test_read(second)->data,
                            test_read(first)->size);
        assert_string_not_equal(
            hash_in(TIDESTORM("sim", id, "--inputs", log, "--seed", "2", "--json")), hash);
        assert_contains(TIDESTORM("sim", id, "--inputs", log, "--seconds", "3", "--json").out,
                        "\"seconds\":3,");
        assert_contains(TIDESTORM("sim", id, "--inputs", log, "--mod", mod).err,
                        "holds its own tables");
    }
}

static void a_handwritten_log_needs_only_its_inputs(void **state) {
    const char *log = test_file(
        "log.txt", "\xEF\xBB\xBFOption hero Diver # a remark\r\n\r\n30 MOVE 127 0\r1 rate 10\n9");
    const CommandResult ran = TIDESTORM("sim", "tide", "--inputs", log, "--json");
    assert_string_equal(ran.err, "");
    assert_contains(ran.out, "\"ticks\":40,\"seconds\":1.5,");
}

static void an_error_in_a_log_is_reported_with_its_position(void **state) {
    const char *const cases[][2] = {
        {"5 move 1\n", "log.txt:1:9: error: expected a whole number from -128 to 127"},
        {"\n5 jump", "log.txt:2:3: error: unknown input \"jump\""},
        {"0", "from 1 to 50000000"},
        {"50000000\n1", "longer than the limit"},
        {"1 | move 1 1", "more inputs than players"},
        {"game storm", "this log is for \"storm\", not tide"},
        {"format 2", "newer version"},
        {"rules 3", "log.txt:1:7: error: this log needs rules from a newer version"},
        {"rules 0", "expected a whole number from 1"},
        {"seed -1", "expected a whole number from 0"},
        {"seed 1 2", "unexpected \"2\""},
        {"option mode waves", "has no option \"mode\""},
        {"option hero nobody", "nobody"},
        {"mark cheat", "unknown mark"},
        {"hello", "expected a number of ticks"},
        {"1\ntables\n{\n\"tide\": 3,,}", "log.txt:4:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const CommandResult ran =
            TIDESTORM("sim", "tide", "--inputs", test_file("log.txt", cases[i][0]));
        assert_contains(ran.err, cases[i][1]);
        assert_true(ran.status == EXIT_BAD_INPUT && !*ran.out);
    }
}

static void an_unusual_character_in_a_log_is_named_with_its_position(void **state) {
    const char *const cases[][2] = {
        {"1\n30\u00A0move 1 0", "log.txt:2:3: error: unexpected character U+00A0 (no-break space)"},
        {"30 move 1 0 \u00A0", "log.txt:1:13: error: unexpected character U+00A0"},
        {"30 move \u22125 0", "log.txt:1:9: error: unexpected character U+2212 (minus sign)"},
        {"seed 5\u200B", "log.txt:1:7: error: unexpected character U+200B (zero-width space)"},
        {"1\n\uFEFF1", "log.txt:2:1: error: unexpected character U+FEFF (byte-order mark)"},
        {"1\n\x1A", "log.txt:2:1: error: unexpected character U+001A (control character)"},
        {"5 m\u043Eve 1 0", "log.txt:1:4: error: unexpected character U+043E;"},
        {"option hero \u00E9\u00E9 x", "log.txt:1:16: error: unexpected \"x\""},
        {"option hero diver\u00A0\n5", "log.txt:1:18: warning: unexpected character U+00A0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const CommandResult ran =
            TIDESTORM("sim", "tide", "--inputs", test_file("log.txt", cases[i][0]));
        assert_contains(ran.err, cases[i][1]);
        assert_int_equal(ran.status, EXIT_BAD_INPUT);
    }
}

static void an_unusual_character_in_a_comment_or_a_replaced_option_is_no_error(void **state) {
    const char *log = test_file("log.txt", "option hero zo\u00EB\n5 #\u00A0\u2014");
    const CommandResult ran =
        TIDESTORM("sim", "tide", "--inputs", log, "--hero", "diver", "--json");
    assert_null(strstr(ran.err, "log.txt:2"));
    assert_contains(ran.out, "\"ticks\":5,");
}

static void a_log_with_no_inputs_plays_with_a_warning(void **state) {
    const char *const logs[] = {"", "\xEF\xBB\xBF\r\n", "seed 4\n# 30 move 127 0\n"};
    for (int i = 0; i < COUNT_OF(logs); i++) {
        const CommandResult ran =
            TIDESTORM("sim", "tide", "--inputs", test_file("log.txt", logs[i]), "--json");
        assert_contains(ran.err, "log.txt: warning: this log has no inputs");
        assert_contains(ran.out, "\"ticks\":0,");
        assert_int_equal(ran.status, EXIT_OK);
    }
}

static const char *play_log(const char *text) {
    return TIDESTORM("sim", "tide", "--inputs", test_file("log.txt", text), "--json").out;
}

static void a_log_plays_under_its_own_rules_version(void **state) {
    const char *tables =
        json("{'tide': {'rules': {'tick_hz': 60}, 'heroes': {'a': {}}, 'stages': {'b': {}}}}");
    assert_contains(play_log("5"), "\"rules_version\":2,");
    assert_contains(play_log("rules 1\n5"), "\"rules_version\":1,");
    assert_contains(play_log("rules 1\noption daily 20260101\n5"), "\"rules_version\":1,");
    assert_contains(play_log(json("5\ntables\n%s", tables)), "\"rules_version\":1,");
    assert_contains(play_log(json("rules 2\n5\ntables\n%s", tables)), "\"rules_version\":2,");
}

static void an_old_replay_keeps_its_rules_version_through_a_log(void **state) {
    const char *old = corpus_path("tide-rescues.replay");
    const CommandResult verified = TIDESTORM("verify", old, "--json");
    assert_contains(verified.out, "\"rules_version\":1,");
    const char *log = test_file("log.txt", TIDESTORM("inputs", old).out),
               *copy = test_path("copy.replay");
    assert_string_equal(
        hash_in(TIDESTORM("sim", "tide", "--inputs", log, "--record", copy, "--json")),
        hash_in(verified));
    assert_contains(TIDESTORM("verify", copy, "--json").out, "\"rules_version\":1,");
}

RUN_TESTS(TEST(a_log_plays_back_to_the_same_file_without_its_mods),
          TEST(a_handwritten_log_needs_only_its_inputs),
          TEST(an_error_in_a_log_is_reported_with_its_position),
          TEST(an_unusual_character_in_a_log_is_named_with_its_position),
          TEST(an_unusual_character_in_a_comment_or_a_replaced_option_is_no_error),
          TEST(a_log_with_no_inputs_plays_with_a_warning),
          TEST(a_log_plays_under_its_own_rules_version),
          TEST(an_old_replay_keeps_its_rules_version_through_a_log))
