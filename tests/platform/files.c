#include "support/test.h"

#include "platform/files.h"
#include "platform/folders.h"

static const char *contents_of(const char *path) {
    return bytes_as_text(test_read(path));
}

static void writing_replaces_a_file_and_leaves_nothing_else(void **state) {
    test_file("save", "old");
    assert_string_equal(contents_of(test_file("save", "new")), "new");
    assert_false(file_exists(test_path("save.part")));
}

static void a_failed_write_leaves_the_old_file_intact(void **state) {
    const char *path = test_file("save", "old");
    Error error;
    assert_true(folder_make(test_path("save.part"), &error));
    assert_false(file_write(path, &(Bytes){0}, &error));
    assert_contains(error.message, "cannot write the file");
    assert_string_equal(contents_of(path), "old");
}

static void a_link_is_written_through(void **state) {
    const char *target = test_file("target", "old");
    test_link("link", target);
    test_file("link", "new");
    assert_string_equal(contents_of(target), "new");
}

static void reading_names_what_went_wrong(void **state) {
    const char *const paths[] = {test_path("absent"), test_path(""),
                                 test_file("long", "0123456789")};
    const char *const causes[] = {"No such file", "a folder", "larger than the limit"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Bytes bytes = {0};
        Error error;
        assert_false(file_read(paths[i], 9, &bytes, &error));
        bytes_release(&bytes);
        assert_contains(error.message, causes[i]);
    }
}

static void removing_a_folder_does_not_follow_links(void **state) {
    Error error;
    const char *kept = test_file("kept/file", "");
    test_file("doomed/inner/file", "");
    test_link("doomed/link", test_path("kept"));
    assert_true(folder_remove(test_path("doomed"), &error));
    assert_true(folder_remove(test_link("link", test_path("kept")), &error));
    assert_false(folder_exists(test_path("doomed")) || folder_exists(test_path("link")));
    assert_true(file_exists(kept));
}

RUN_TESTS(TEST(writing_replaces_a_file_and_leaves_nothing_else),
          TEST(a_failed_write_leaves_the_old_file_intact), TEST(a_link_is_written_through),
          TEST(reading_names_what_went_wrong), TEST(removing_a_folder_does_not_follow_links))
