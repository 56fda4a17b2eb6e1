/* Holds the cookbook and its tests together: no recipe may go untested. */
#include "support/cookbook.h"

static const char *test_source(const char *name) {
    return bytes_as_text(
        test_read(path_format("%s/../cookbook/%s.c", corpus_folder().text, name).text));
}

static void every_recipe_on_the_page_is_named_by_a_test(void **state) {
    const char *weapons = test_source("tide_weapons"), *tide = test_source("tide"),
               *storm = test_source("storm"), *crowd = test_source("crowd");
    int recipes = 0;
    for (const char *heading = cookbook_page(); (heading = strstr(heading, "\n### ")); recipes++) {
        heading += strlen("\n### ");
        const ShortString quoted = short_string("\"%.*s\"", (int)strcspn(heading, "\n"), heading);
        if (!strstr(weapons, quoted.text) && !strstr(tide, quoted.text) &&
            !strstr(storm, quoted.text) && !strstr(crowd, quoted.text))
            assert_string_equal(quoted.text, "a recipe with a test");
    }
    assert_true(recipes >= 50);
}

RUN_TESTS(TEST(every_recipe_on_the_page_is_named_by_a_test))
