#include "support/test.h"

#include "platform/worker.h"

static void put(Worker *worker, const char *path, int number) {
    Bytes text = {0};
    bytes_print(&text, "%d", number);
    worker_write(worker, path, &text);
}

static void the_last_write_of_each_file_is_there_once_the_worker_is_gone(void **state) {
    const char *paths[] = {test_path("a"), test_path("b")};
    Worker *worker = worker_create();
    for (int i = 0; i <= 60; i++) put(worker, paths[i / 7 % 2], i);
    worker_destroy(worker);
    assert_string_equal(bytes_as_text(test_read(paths[0])), "60");
    assert_string_equal(bytes_as_text(test_read(paths[1])), "55");
}

static void a_failed_write_is_reported_once_and_later_writes_continue(void **state) {
    Worker *worker = worker_create();
    put(worker, test_path("no folder/a"), 1);
    put(worker, test_path("b"), 2);
    worker_finish(worker);
    Error error;
    assert_false(worker_check(worker, &error));
    assert_contains(error.message, "no folder/a: ");
    assert_true(worker_check(worker, &error));
    assert_string_equal(bytes_as_text(test_read(test_path("b"))), "2");
    worker_destroy(worker);
}

RUN_TESTS(TEST(the_last_write_of_each_file_is_there_once_the_worker_is_gone),
          TEST(a_failed_write_is_reported_once_and_later_writes_continue))
