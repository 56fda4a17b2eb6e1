/* The test program. A test's full name is FOLDER/FILE/FUNCTION, such as tide/draft/some_rule.
 *
 *     tidestorm-tests           runs every test
 *     tidestorm-tests TEXT      runs those whose full name contains TEXT
 *
 * With EXPECT_SDL2_COMPAT in the environment, it fails unless the SDL2 that it has loaded is that.
 */
#include "support/test.h"

#include <SDL_version.h>

static Suite *suites;

void suite_register(Suite *suite) {
    suite->next = suites;
    suites = suite;
}

/* Returns the number of tests that failed, and adds the number that were chosen to `chosen`. */
static int run_suite(const Suite *suite, const char *filter, int *chosen) {
    const char *path = suite->file + strlen("tests/");
    const int length = (int)(strlen(path) - strlen(".c"));
    struct CMUnitTest *tests = calloc((size_t)suite->count, sizeof *tests);
    size_t count = 0;
    for (int i = 0; i < suite->count; i++) {
        char name[512];
        snprintf(name, sizeof name, "%.*s/%s", length, path, suite->tests[i].name);
        if (strstr(name, filter)) tests[count++] = suite->tests[i];
    }
    /* cmocka's macro of this name takes only an array whose size is known when it is compiled. */
    const int failed = count ? _cmocka_run_group_tests(suite->file, tests, count, NULL, NULL) : 0;
    *chosen += (int)count;
    free(tests);
    return failed;
}

/* The third part of sdl2-compat's version counts from 50, which SDL2's never reached. */
static bool runs_on_sdl2_compat(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    const bool is_compat = version.patch >= 50;
    printf("SDL %d.%d.%d is loaded, which %s sdl2-compat.\n", version.major, version.minor,
           version.patch, is_compat ? "is" : "is not");
    return is_compat;
}

int main(int count, char **arguments) {
    if (count > 2) {
        fputs("Usage: tidestorm-tests [TEXT]\n", stderr);
        return EXIT_FAILURE;
    }
    if (getenv("EXPECT_SDL2_COMPAT") && !runs_on_sdl2_compat()) return EXIT_FAILURE;
    const char *filter = count == 2 ? arguments[1] : "";
    int chosen = 0, failed = 0;
    for (const Suite *suite = suites; suite; suite = suite->next)
        failed += run_suite(suite, filter, &chosen);
    if (chosen == 0) fprintf(stderr, "No test has \"%s\" in its name.\n", filter);
    return chosen == 0 || failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
