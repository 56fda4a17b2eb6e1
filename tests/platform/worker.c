#include "support/test.h"

#include <SDL.h>

#include "platform/files.h"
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
    test_file("no folder", "");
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

static void release_worker(void *worker) {
    worker_destroy(worker);
}

static void a_failed_write_stays_owed_until_it_succeeds_by_itself(void **state) {
    const char *obstacle = test_file("folder", ""), *path = test_path("folder/a");
    Worker *worker = test_defer(release_worker, worker_create());
    put(worker, path, 1);
    put(worker, path, 2);
    Error error;
    Bytes owed = {0};
    assert_true(worker_owes(worker, &error) && worker_read_owed(worker, path, &owed));
    assert_contains(error.message, "folder/a: ");
    assert_string_equal(bytes_as_text(&owed), "2");
    bytes_release(&owed);
    assert_true(file_remove(obstacle, &error));
    for (int tries = 0; tries < 600 && worker_owes(worker, &error); tries++) SDL_Delay(100);
    assert_string_equal(bytes_as_text(test_read(path)), "2");
}

static void an_owed_write_never_undoes_a_later_write_or_removal(void **state) {
    const char *obstacle = test_file("folder", ""), *rewritten = test_path("folder/a"),
               *removed = test_path("folder/b");
    Worker *worker = test_defer(release_worker, worker_create());
    put(worker, rewritten, 1);
    put(worker, removed, 1);
    worker_remove(worker, removed);
    Error error;
    assert_true(worker_owes(worker, &error) && file_remove(obstacle, &error));
    put(worker, rewritten, 2);
    worker_finish(worker);
    assert_string_equal(bytes_as_text(test_read(rewritten)), "2");
    assert_false(file_exists(removed) || worker_owes(worker, &error));
}

RUN_TESTS(TEST(the_last_write_of_each_file_is_there_once_the_worker_is_gone),
          TEST(a_failed_write_is_reported_once_and_later_writes_continue),
          TEST(a_failed_write_stays_owed_until_it_succeeds_by_itself),
          TEST(an_owed_write_never_undoes_a_later_write_or_removal))
