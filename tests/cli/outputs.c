/* A command never overwrites a file that it reads. */
#include "support/command.h"

#include "platform/files.h"

static void assert_refused(CommandResult result, const char *file, const char *contents) {
    assert_int_equal(result.status, EXIT_BAD_INPUT);
    assert_contains(result.err, "this command reads that file");
    assert_string_equal(bytes_as_text(test_read(file)), contents);
}

static void an_output_that_is_an_input_is_refused_under_any_spelling(void **state) {
    const char *log = test_file("log.txt", "60\n"), *mod = test_file("mod/mod.json", "{}"),
               *table = test_file("mod/tide/foes.json", "{}"), *folder = test_path("mod");
    assert_refused(
        TIDESTORM("sim", "tide", "--inputs", log, "--record", test_path("mod/../log.txt")), log,
        "60\n");
    assert_refused(TIDESTORM("sim", "tide", "--mod", mod, "--record", mod), mod, "{}");
    assert_refused(TIDESTORM("sim", "tide", "--mod", folder, "--record", table), table, "{}");
    assert_refused(TIDESTORM("--mod", folder, "--screenshot", mod), mod, "{}");
    assert_refused(TIDESTORM("balance", "tide", "--mod", mod, "--report", mod), mod, "{}");
}

static void a_replay_is_not_replaced_by_its_own_screenshot(void **state) {
    const char *replay = test_path("run.replay");
    assert_int_equal(TIDESTORM("sim", "storm", "--seconds", "1", "--record", replay).status,
                     EXIT_OK);
    assert_contains(TIDESTORM("replay", replay, "--screenshot", replay).err,
                    "this command reads that file");
    assert_int_equal(TIDESTORM("verify", replay).status, EXIT_OK);
}

static void a_file_that_a_mod_does_not_read_may_be_overwritten(void **state) {
    test_file("mod/mod.json", "{}");
    assert_int_equal(TIDESTORM("sim", "storm", "--seconds", "1", "--mod", test_path("mod"),
                               "--record", test_file("mod/run.replay", "old"))
                         .status,
                     EXIT_OK);
}

static void an_option_is_not_taken_for_a_forgotten_path(void **state) {
    const CommandResult results[] = {
        TIDESTORM("sim", "tide", "--seconds", "1", "--record", "--json"),
        TIDESTORM("--screenshot", "--json")};
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i].status, EXIT_WRONG_USAGE);
        assert_contains(results[i].err, "needs a value, but --json follows it");
    }
    assert_false(file_exists("--json"));
    assert_contains(TIDESTORM("sim", "tide", "--seconds", "1", "--record", "-json").err,
                    "but -json follows it");
}

static void a_mod_is_protected_in_any_layout_that_loads(void **state) {
    const char *const files[] = {test_file("mod/m-main/mod.json", "{}"),
                                 test_file("mod/m-main/Tide/Foes.json", "{}")};
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_refused(TIDESTORM("sim", "tide", "--seconds", "1", "--mod", test_path("mod"),
                                 "--record", files[i]),
                       files[i], "{}");
}

static void two_outputs_need_different_files(void **state) {
    const char *path = test_path("both");
    const CommandResult result = TIDESTORM("balance", "storm", "--runs", "1", "--seconds", "1",
                                           "--report", path, "--record", path);
    assert_int_equal(result.status, EXIT_BAD_INPUT);
    assert_contains(result.err, "--report and --record need different files");
    assert_false(file_exists(path));
}

RUN_TESTS(TEST(two_outputs_need_different_files),
          TEST(an_output_that_is_an_input_is_refused_under_any_spelling),
          TEST(a_replay_is_not_replaced_by_its_own_screenshot),
          TEST(a_file_that_a_mod_does_not_read_may_be_overwritten),
          TEST(an_option_is_not_taken_for_a_forgotten_path),
          TEST(a_mod_is_protected_in_any_layout_that_loads))
