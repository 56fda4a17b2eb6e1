#include "support/test.h"

#include "profile/ledger.h"

static void release_ledger(void *ledger) {
    ledger_release(ledger);
}

static Ledger *open_ledger(const char *path, Error *error) {
    Ledger *ledger = test_defer(release_ledger, ARENA_NEW(test_arena(), Ledger));
    *error = (Error){{0}};
    ledger_open(ledger, path, error);
    return ledger;
}

/* Returns what went wrong, or "". */
static Error save(const Ledger *ledger) {
    Worker *worker = worker_create();
    Error error = {{0}};
    ledger_save(ledger, worker);
    worker_finish(worker);
    worker_check(worker, &error);
    worker_destroy(worker);
    return error;
}

static void values_survive_in_all_64_bits_beside_those_of_other_builds(void **state) {
    const char *path =
        test_file("progress.json",
                  json("\xEF\xBB\xBF{'Version': 1, 'values': {'Some.Mod': 7, /* edited */ }}"));
    Error error;
    Ledger *first = open_ledger(path, &error);
    ledger_set(first, "score", INT64_MAX);
    assert_string_equal(save(first).message, "");
    const Ledger *second = open_ledger(path, &error);
    assert_string_equal(error.message, "");
    assert_true(ledger_get(second, "score") == INT64_MAX && ledger_get(second, "some.mod") == 7 &&
                ledger_get(second, "unset") == 0);
}

static void a_damaged_or_newer_file_is_named_and_never_written_over(void **state) {
    const char *const cases[][2] = {
        {"", "the file is empty"},
        {"[]", "version: expected a whole number"},
        {"{'version': 1, 'val", "no closing quote"},
        {"{'version': 2, 'values': {}}", "from a newer version"},
        {"{'version': 1}", "expected an object"},
        {"{'version': 1, 'values':\n{'a': -1}}",
         "progress.json:2:7: values.a: expected a whole number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = json("%s", cases[i][0]), *path = test_file("progress.json", text);
        Error error;
        Ledger *ledger = open_ledger(path, &error);
        assert_contains(error.message, cases[i][1]);
        ledger_set(ledger, "score", 1);
        save(ledger);
        assert_string_equal(bytes_as_text(test_read(path)), text);
    }
}

RUN_TESTS(TEST(values_survive_in_all_64_bits_beside_those_of_other_builds),
          TEST(a_damaged_or_newer_file_is_named_and_never_written_over))
