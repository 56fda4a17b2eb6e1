/* The menus do not preselect a blank row that a mod made by mistake. */
#include "support/window.h"

#include "screens/registry.h"

static void release_app(void *app) {
    app_destroy(app);
}

/* Opens the title screen with two mods, which may have warnings. */
static App *open_with_mods(const char *first, const char *second) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    const Mod mods[] = {{.path = "first.json", .text = json("%s", first)},
                        {.path = "second.json", .text = json("%s", second)}};
    const Recipe recipe = recipe_of(mods, COUNT_OF(mods));
    App *app = test_defer(release_app, app_create(content_load(&recipe),
                                                  placement_of_size(320, 180), true, ANY_ERROR));
    open_title(app);
    app_update(app, 0);
    return app;
}

static const char *chosen(const App *app, const char *option) {
    assert_string_equal(top_screen(app), "run");
    return setup_get(&session_of(app)->drive->run->setup, option);
}

static void the_camp_passes_over_a_deleted_hero_that_a_patch_brought_back(void **state) {
    App *app = open_with_mods("{'tide': {'heroes': {'warden': null, 'new': {'name': 'New'}}}}",
                              "{'tide': {'heroes': {'warden': {'health': 250}}}}");
    press(app, NULL, "..");
    assert_string_not_equal(chosen(app, "hero"), "warden");
}

static void the_camp_passes_over_a_misspelt_stage_that_comes_first(void **state) {
    App *app = open_with_mods("{'tide': {'rules': {'first_stage': ''}}}",
                              "{'tide': {'stages': {'marhs': {'order': 0}}}}");
    press(app, NULL, "..");
    assert_string_equal(chosen(app, "stage"), "marsh");
}

static void the_camp_still_preselects_a_nameless_hero_that_is_meant(void **state) {
    App *app =
        open_with_mods("{'tide': {'rules': {'first_hero': 'new'}, 'heroes': {'new': {}}}}", "{}");
    press(app, NULL, "..");
    assert_string_equal(chosen(app, "hero"), "new");
}

static void the_mode_screen_passes_over_a_misspelt_mode_that_comes_first(void **state) {
    App *app =
        open_with_mods("{'storm': {'modes': {'pacifsm': {'order': 0, 'dash': true}}}}", "{}");
    press(app, NULL, ">...");
    assert_string_equal(chosen(app, "mode"), "campaign");
}

RUN_TESTS(TEST(the_camp_passes_over_a_deleted_hero_that_a_patch_brought_back),
          TEST(the_camp_passes_over_a_misspelt_stage_that_comes_first),
          TEST(the_camp_still_preselects_a_nameless_hero_that_is_meant),
          TEST(the_mode_screen_passes_over_a_misspelt_mode_that_comes_first))
