#include "support/test.h"

#include <signal.h>
#include <unistd.h>

#include "base/random.h"
#include "platform/files.h"
#include "profile/profile.h"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#endif

static const KeyValueFormat VERSION_1 = {1, NULL};

static void release_store(void *store) {
    kv_store_release(store);
}

/* Opens the store, and waits for any writes that opening it queued. */
static KeyValueStore *open_as(KeyValueFormat format, const char *path, Error *error) {
    KeyValueStore *store = test_defer(release_store, ARENA_NEW(test_arena(), KeyValueStore));
    Worker *worker = worker_create();
    *error = (Error){{0}};
    kv_store_open(store, path, format, worker, error);
    worker_destroy(worker);
    return store;
}

static KeyValueStore *open_store(const char *path, Error *error) {
    return open_as(VERSION_1, path, error);
}

/* Saves the store and waits. The returned error's message is "" on success. */
static Error save(const KeyValueStore *store) {
    Worker *worker = worker_create();
    Error error = {{0}};
    kv_store_save(store, worker);
    worker_finish(worker);
    worker_check(worker, &error);
    worker_destroy(worker);
    return error;
}

static const char *saved_score(int64_t score) {
    Error error;
    KeyValueStore *store = open_store(test_path("progress.json"), &error);
    kv_store_set(store, "score", score);
    assert_string_equal(save(store).message, "");
    return test_path("progress.json");
}

static void saving_keeps_all_64_bits_and_unknown_entries(void **state) {
    const char *path =
        test_file("progress.json",
                  json("\xEF\xBB\xBF{'Version': 1, 'values': {'Some.Mod': 7, /* edited */ }}"));
    Error error;
    KeyValueStore *first = open_store(path, &error);
    kv_store_set(first, "score", INT64_MAX);
    kv_store_set_text(first, "score", "\"Štěpán\" \\ 日本");
    assert_string_equal(save(first).message, "");
    const KeyValueStore *second = open_store(path, &error);
    assert_string_equal(error.message, "");
    assert_true(kv_store_get(second, "score") == INT64_MAX &&
                kv_store_get(second, "some.mod") == 7 && kv_store_get(second, "unset") == 0);
    assert_string_equal(kv_store_text(second, "score"), "\"Štěpán\" \\ 日本");
}

static void a_damaged_file_is_set_aside_and_the_backup_takes_its_place(void **state) {
    const char *path = saved_score(42);
    const Bytes *whole = test_read(path);
    const struct {
        Bytes contents;
        const char *cause;
    } cases[] = {
        {{0}, "the file is empty"},
        {{ARENA_ARRAY(test_arena(), uint8_t, (int)whole->size), whole->size}, "progress.json:"},
        {{whole->data, whole->size / 2}, "progress.json:"},
        {{(uint8_t *)"[]", 2}, "version: expected a whole number"},
        {{(uint8_t *)"{\"version\": 0, \"values\": {}}", 28}, "versions count from 1"},
        {{(uint8_t *)"{\"version\": 1, \"values\":\n{\"a\": -1}}", 35},
         "progress.json:2:7: values.a: expected a whole number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_true(file_write(path, &cases[i].contents, &error));
        assert_int_equal(kv_store_get(open_store(path, &error), "score"), 42);
        assert_contains(error.message, cases[i].cause);
        assert_contains(
            error.message,
            short_string("set aside as progress.json.damaged-%d; the backup was loaded", i + 1)
                .text);
        assert_int_equal(kv_store_get(open_store(path, &error), "score"), 42);
        assert_string_equal(error.message, "");
    }
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(test_read(path_format("%s.damaged-%d", path, i + 1).text)->size,
                         cases[i].contents.size);
}

static void with_the_backup_damaged_too_both_are_kept_and_it_starts_afresh(void **state) {
    const char *path = test_file("progress.json", "{");
    test_file("progress.json.backup", "}");
    Error error;
    assert_string_equal(save(open_store(path, &error)).message, "");
    assert_contains(error.message, "starts afresh");
    assert_string_equal(bytes_as_text(test_read(test_path("progress.json.damaged-1"))), "{");
    assert_string_equal(bytes_as_text(test_read(test_path("progress.json.backup.damaged-1"))), "}");
}

static void a_newer_file_and_its_backup_are_left_untouched(void **state) {
    const char *path = saved_score(1), *newer = json("{'version': 2, 'things': []}");
    const Bytes *backup = test_read(backup_of(path).text);
    test_file("progress.json", newer);
    Error error;
    KeyValueStore *store = open_store(path, &error);
    assert_contains(error.message, "from a newer version of Tidestorm; it is left as it is");
    kv_store_set(store, "score", 5);
    save(store);
    assert_string_equal(bytes_as_text(test_read(path)), newer);
    assert_string_equal(bytes_as_text(test_read(backup_of(path).text)), bytes_as_text(backup));
}

static void add_one(KeyValueStore *store) {
    kv_store_set(store, "score", kv_store_get(store, "score") + 1);
}

static void times_ten(KeyValueStore *store) {
    kv_store_set(store, "score", kv_store_get(store, "score") * 10);
}

static void an_older_file_goes_through_each_migration_once_and_in_order(void **state) {
    const KeyValueFormat third = {3, (void (*const[])(KeyValueStore *)){add_one, times_ten}};
    Error error;
    const KeyValueStore *store = open_as(third, saved_score(4), &error);
    assert_int_equal(kv_store_get(store, "score"), 50);
    save(store);
    assert_int_equal(kv_store_get(open_as(third, test_path("progress.json"), &error), "score"), 50);
    const char *second = test_file("second.json", json("{'version': 2, 'values': {'score': 4}}"));
    assert_int_equal(kv_store_get(open_as(third, second, &error), "score"), 40);
}

#ifdef _WIN32
#define ON_POSIX(...) skip()
#else
#define ON_POSIX(...) __VA_ARGS__

static void fill_the_disk_at_every_byte(void) {
    const char *path = saved_score(7);
    const size_t size = test_read(path)->size;
    struct rlimit original_limit;
    getrlimit(RLIMIT_FSIZE, &original_limit);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t room = 0; room < size; room++) {
        Error error;
        KeyValueStore *store = open_store(path, &error);
        assert_true(!*error.message && kv_store_get(store, "score") == 7);
        kv_store_set(store, "score", 8);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, original_limit.rlim_max});
        error = save(store);
        setrlimit(RLIMIT_FSIZE, &original_limit);
        assert_contains(error.message, "progress.json: cannot write the file");
    }
}

/* Every save sets all values to the same number, so a mix of two saves is detectable. Writes a byte
 * to the pipe once the first save is queued. */
static void save_until_killed(int ready_pipe) {
    Profile profile = {0};
    Error error;
    if (!profile_open(&profile, test_path("user"), &error)) _exit(1);
    for (int64_t round = kv_store_get(&profile.progress, "0") + 1;; round++) {
        for (int i = 0; i < 300; i++)
            kv_store_set(&profile.progress, short_string("%d", i).text, round);
        kv_store_save(&profile.progress, profile.worker);
        if (ready_pipe >= 0 && write(ready_pipe, "", 1) == 1) ready_pipe = -1;
        worker_finish(profile.worker);
    }
}

static pid_t start_saver(void) {
    int ends[2];
    char byte;
    test_path("");
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) save_until_killed(ends[1]);
    close(ends[1]);
    assert_int_equal(read(ends[0], &byte, 1), 1);
    close(ends[0]);
    return child;
}

static void kill_saver(pid_t child) {
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

static void kill_200_times(void) {
    Random random = {7};
    int64_t last = 0;
    for (int kills = 0; kills < 200; kills++) {
        const pid_t child = start_saver();
        nanosleep(&(struct timespec){0, random_below(&random, 15000000)}, NULL);
        kill_saver(child);
        Profile profile = {0};
        Error error = {{0}};
        profile_open(&profile, test_path("user"), &error);
        assert_string_equal(error.message, "");
        const int64_t round = kv_store_get(&profile.progress, "0");
        assert_true(round >= last && kv_store_get(&profile.progress, "299") == round);
        last = round;
        profile_release(&profile);
    }
    assert_true(last > 0);
}

static void open_while_another_instance_runs(void) {
    const pid_t child = start_saver();
    Profile profile = {0};
    Error error;
    const char *damaged = test_file("user/settings.json", "{");
    const bool opened_cleanly = profile_open(&profile, test_path("user"), &error);
    kill_saver(child);
    assert_false(opened_cleanly);
    assert_contains(error.message, "Another copy of Tidestorm is running");
    kv_store_set(&profile.progress, "second", 1);
    kv_store_save(&profile.progress, profile.worker);
    profile_release(&profile);
    assert_string_equal(bytes_as_text(test_read(damaged)), "{");
    assert_int_equal(kv_store_get(open_store(test_path("user/progress.json"), &error), "second"),
                     0);
}
#endif

static void a_disk_that_fills_at_any_byte_is_reported_and_loses_nothing(void **state) {
    ON_POSIX(fill_the_disk_at_every_byte());
}

static void kills_during_saves_leave_an_intact_profile_and_no_stale_lock(void **state) {
    ON_POSIX(kill_200_times());
}

static void a_second_instance_warns_and_changes_nothing(void **state) {
    ON_POSIX(open_while_another_instance_runs());
}

RUN_TESTS(TEST(saving_keeps_all_64_bits_and_unknown_entries),
          TEST(a_damaged_file_is_set_aside_and_the_backup_takes_its_place),
          TEST(with_the_backup_damaged_too_both_are_kept_and_it_starts_afresh),
          TEST(a_newer_file_and_its_backup_are_left_untouched),
          TEST(an_older_file_goes_through_each_migration_once_and_in_order),
          TEST(a_disk_that_fills_at_any_byte_is_reported_and_loses_nothing),
          TEST(kills_during_saves_leave_an_intact_profile_and_no_stale_lock),
          TEST(a_second_instance_warns_and_changes_nothing))
