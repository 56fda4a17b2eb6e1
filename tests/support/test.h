/* What every test file starts with. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#undef fail /* The name is that of our own function, in base/error.h. */

#include "base/arena.h"
#include "base/bytes.h"
#include "base/maths.h"
#include "base/short_string.h"
#include "platform/paths.h"

/* Memory that lasts until the end of the test. */
Arena *test_arena(void);
/* Calls `release(thing)` at the end of the test, in reverse order of deferral. Returns `thing`. */
void *test_defer(void (*release)(void *), void *thing);
int test_tidy_up(void **state);

/* The text with its single quotes made double, so that JSON reads well inside C. */
PRINTF_LIKE(1, 2) const char *json(const char *format, ...);
/* A path in a folder that lasts until the end of the test. */
const char *test_path(const char *name);
/* Writes a file there, and returns its path. */
const char *test_file(const char *name, const char *text);
/* The same for a symbolic link. Where none can be made, the rest of the test is skipped. */
const char *test_link(const char *name, const char *target);

Path corpus_folder(void);
/* The path of a file or folder in tests/corpus. */
const char *corpus_path(const char *name);

const Bytes *test_read(const char *path);
/* Deletes a folder and all that it holds. */
void test_remove_tree(const char *path);
/* Makes the folder `to`, and copies the files of `from` into it, without sub-folders. */
void test_copy_files(const char *from, const char *to);

/* Whether BRIEF_TESTS is set. CI sets it under the sanitizers, where the few tests that only play
 * for a long time would take longer than all the rest. It runs them whole in the ordinary build. */
bool is_brief_run(void);
#define skip_in_brief_run()                                                                        \
    do {                                                                                           \
        if (is_brief_run()) skip();                                                                \
    } while (0)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* The tests of one file. */
typedef struct Suite {
    const char *file;
    const struct CMUnitTest *tests;
    int count;
    struct Suite *next;
} Suite;

void suite_register(Suite *suite);

#define TEST(function) cmocka_unit_test_teardown(function, test_tidy_up)
/* Ends a test file, and lists its tests. They are registered with the test program before its
 * main function starts, so a new file needs no entry anywhere else. */
#define RUN_TESTS(...)                                                                             \
    __attribute__((constructor)) static void register_suite(void) {                                \
        static const struct CMUnitTest tests[] = {__VA_ARGS__};                                    \
        static Suite suite = {__FILE__, tests, COUNT_OF(tests), NULL};                             \
        suite_register(&suite);                                                                    \
    }
