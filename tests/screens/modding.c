/* The Mods screen, hot reloading and the sandbox. */
#include "support/window.h"

#include "platform/files.h"
#include "profile/installed_mods.h"
#include "screens/registry.h"
#include "session/sandbox.h"
#include "storm/snapshot.h"
#include "support/command.h"
#include "support/mods.h"
#include "tide/snapshot.h"
#include "tide/tables/tables.h"

static App *open_with_profile(void) {
    App *app = open_app("{}");
    assert_true(profile_open(&app->profile, test_path("user"), ANY_ERROR));
    return app;
}

static void drop_and_load(App *app, const char *path) {
    drop(app, path);
    finish_loading_mods(app);
}

static void tap_and_load(App *app, SDL_Scancode key) {
    tap_key(app, key);
    finish_loading_mods(app);
}

static void dropped_mods_are_installed_switched_and_ordered_for_good(void **state) {
    App *app = open_with_profile();
    drop_and_load(app, health_mod("b.json", "", 2));
    health_mod("a/mod.json", "", 1);
    drop_and_load(app, test_path("a"));
    assert_true(strcmp(top_screen(app), "mods") == 0 &&
                file_exists(test_path("user/mods/a/mod.json")));
    assert_near(warden_health(app->content), 2, 0);
    tap_and_load(app, SDL_SCANCODE_RIGHT);
    assert_near(warden_health(app->content), 1, 0);
    tap_and_load(app, SDL_SCANCODE_RETURN);
    assert_near(warden_health(app->content), 2, 0);

    Profile next_launch = {0};
    app_close_screens(app);
    profile_release(&app->profile);
    assert_true(profile_open(&next_launch, test_path("user"), ANY_ERROR));
    Content *content = installed_mods_load(&next_launch, recipe_of(NULL, 0));
    const bool kept = strcmp(content->mods[1].manifest.id, "a") == 0 &&
                      content->mods[1].request.disabled && content->mods[0].state == MOD_LOADED;
    content_destroy(content);
    profile_release(&next_launch);
    assert_true(kept);
}

static void a_drop_never_writes_over_a_mod_and_a_broken_one_only_shows_its_errors(void **state) {
    App *app = open_with_profile();
    drop_and_load(app, health_mod("a.json", "", -1));
    assert_contains(app->content->mods[0].report, "out of range");
    assert_near(warden_health(app->content), 120, 0);
    drop_and_load(app, health_mod("a.json", "", 5));
    assert_contains(notice_of(app), "installed already");
    drop_and_load(app, test_file("holiday.jpg", ""));
    assert_contains(notice_of(app), "a mod is a .json file");
    drop_and_load(app, test_file("pack.tar.gz", ""));
    assert_contains(notice_of(app), "make an ordinary zip");
}

static void a_total_conversion_keeps_its_own_progress(void **state) {
    App *app = open_with_profile();
    kv_store_set(&app->profile.progress, "best", 7);
    kv_store_save(&app->profile.progress, app->profile.worker);
    drop_and_load(app, test_file("c.json", json("{'id': '../Calm', 'replaces': ['tide.waves']}")));
    assert_int_equal(kv_store_get(&app->profile.progress, "best"), 0);
    assert_string_equal(app->profile.progress.path.text,
                        test_path("user/progress-+2e+2e+2fcalm.json"));
    tap_and_load(app, SDL_SCANCODE_RETURN);
    assert_int_equal(kv_store_get(&app->profile.progress, "best"), 7);
}

static App *practise(int game) {
    App *app = open_with_profile();
    replace_screens(app, &MODS_SCREEN);
    app_update(app, 0);
    content_destroy(app_swap_content(
        app, installed_mods_load(&app->profile,
                                 recipe_of(&(Mod){.path = test_file("edited.json", "{}")}, 1))));
    open_run(app,
             &(Launch){.game_ui = GAME_UIS[game],
                       .setup = {.seed = 1, .players = 1, .practice = true},
                       .first_seat = SEAT_PLAYER},
             ANY_ERROR);
    pass_seconds(app, 3);
    return app;
}

/* Saves the mod, and waits without advancing game time until the hot reload is applied or rejected.
 * The limit on tries only guards against a hang. */
static void save_and_await_reload(App *app, const char *mod) {
    const Session *session = session_of(app);
    const Run *before = session->drive->run;
    const size_t refused = session->reload_error.size;
    test_file("edited.json", json("%s", mod));
    for (int tries = 0;
         tries < 3000 && session->drive->run == before && session->reload_error.size == refused;
         tries++) {
        SDL_Delay(10);
        app_update(app, 0);
    }
    app_render(app);
}

static const TideSnapshot *tide_snapshot(const App *app) {
    return session_snapshot(session_of(app));
}

/* Opens the sandbox panel, uses the item at that tab and row, and closes the panel. */
static void use_tool(App *app, int tab, int row) {
    tap_key(app, SDL_SCANCODE_TAB);
    for (int i = 0; i < tab + row; i++)
        tap_key(app, i < tab ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_TAB);
}

static void a_changed_value_applies_in_place_and_an_error_keeps_the_old_tables(void **state) {
    App *app = practise(0);
    const int foes = tide_snapshot(app)->foes.count;
    const GameTime now = status_of(app).clock.now;
    save_and_await_reload(
        app, "{'tide': {'heroes': {'warden': {'health': 500}}, 'foes': {'sodden': {'radius': "
             "33}}, 'rules': {'tick_hz': 30}}}");
    assert_true(foes > 0 && tide_snapshot(app)->foes.count == foes &&
                status_of(app).clock.now == now && status_of(app).clock.hz == 30);
    assert_true(tide_snapshot(app)->heroes[0].health == 500 &&
                tide_snapshot(app)->foes.rows[0].radius == 33);
    save_and_await_reload(app, "{'tide': {'heroes': {'warden': {'helth': 1}}}}");
    assert_contains(bytes_as_text(&session_of(app)->reload_error), "did you mean \"health\"?");
    assert_near(tide_snapshot(app)->heroes[0].max_health, 500, 0);
}

static void a_new_row_restarts_at_the_same_minute_with_the_same_hand(void **state) {
    App *app = practise(0);
    use_tool(app, 0, table_find(TIDE_SCHEMA.desc, tide_snapshot(app)->tables, "weapons", "anchor"));
    use_tool(app, 1,
             table_find(TIDE_SCHEMA.desc, tide_snapshot(app)->tables, "charms", "barnacle_plate"));
    use_tool(app, 3, 7);
    save_and_await_reload(app, "{'tide': {'weapons': {'a_first': {}}, 'charms': {'a_first': {}}}}");
    const TideSnapshot *seen = tide_snapshot(app);
    const Hand *hand = &seen->heroes[0].hand;
    assert_near(time_to_seconds(seen->status.clock.now), 7 * 60, 1);
    assert_string_equal(seen->tables->weapons.rows[0].id, "a_first");
    assert_string_equal(seen->tables->weapons.rows[hand->weapons.held[0].row].id, "ember_bolt");
    assert_string_equal(seen->tables->weapons.rows[hand->weapons.held[1].row].id, "anchor");
    assert_string_equal(seen->tables->charms.rows[hand->charms.held[0].row].id, "barnacle_plate");
}

static void the_dummies_outlast_a_new_row_and_a_jump_of_the_clock(void **state) {
    App *app = practise(0);
    use_tool(app, 7, 1);
    use_tool(app, 6, 1);
    const FoeSnapshot before = tide_snapshot(app)->foes.rows[0];
    save_and_await_reload(app, "{'tide': {'foes': {'a_first': {}}}}");
    use_tool(app, 3, 2);
    pass_seconds(app, 2);
    const TideSnapshot *seen = tide_snapshot(app);
    assert_int_equal(seen->foes.count, 1);
    assert_int_equal(seen->foes.rows[0].row, before.row + 1);
    assert_near(vec2_distance(seen->foes.rows[0].pose.now, before.pose.now), 0, 0);
}

static void the_storms_dummies_outlast_a_new_row(void **state) {
    App *app = practise(1);
    use_tool(app, 5, 1);
    use_tool(app, 4, 1);
    const StormFoeSnapshot before =
        ((const StormSnapshot *)session_snapshot(session_of(app)))->foes.rows[0];
    save_and_await_reload(app, "{'storm': {'foes': {'a_first': {}}}}");
    pass_seconds(app, 2);
    const StormSnapshot *seen = session_snapshot(session_of(app));
    assert_int_equal(seen->foes.count, 1);
    assert_int_equal(seen->foes.rows[0].row, before.row + 1);
    assert_near(vec2_distance(seen->foes.rows[0].pose.now, before.pose.now), 0, 0);
}

static void the_sandbox_spawns_turns_off_damage_and_leaves_no_record(void **state) {
    App *app = practise(0);
    use_tool(app, 4, 1);
    use_tool(app, 2, 0);
    pass_seconds(app, 12);
    int bosses = 0;
    for (int i = 0; i < tide_snapshot(app)->foes.count; i++)
        bosses += tide_snapshot(app)->foes.rows[i].row == 0;
    assert_true(bosses == 1 && tide_snapshot(app)->heroes[0].health == 120 &&
                status_of(app).score > 0);
    app_close_screens(app);
    assert_false(file_exists(test_path("user/progress.json")));
}

static void the_storm_is_practised_the_same_way(void **state) {
    App *app = practise(1);
    use_tool(app, 3, 1);
    use_tool(app, 2, 2);
    pass_seconds(app, 10);
    save_and_await_reload(app, "{'storm': {'rules': {'ship_speed': 1}}}");
    const StormSnapshot *seen = session_snapshot(session_of(app));
    assert_true(seen->lives == 3 && seen->foes.count > 20 && seen->tables->rules.ship_speed == 1);
    save_and_await_reload(app, "{'storm': {'foes': {'a_first': {}}}}");
    assert_near(time_to_seconds(status_of(app).clock.now), 130, 1);
}

static void only_a_practice_run_obeys_the_tools(void **state) {
    App *app = open_app("{}");
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_RETURN);
    tap_key(app, SDL_SCANCODE_TAB);
    assert_string_equal(top_screen(app), "run");
    sandbox_run_command(session_of(app), (Command){COMMAND_TOOL, 0});
    assert_int_equal(tide_snapshot(app)->heroes[0].hand.weapons.count, 1);
}

static void the_window_reports_a_limit_once(void **state) {
    App *app = open_app(
        "{'tide': {'rules': {'max_attacks': 1}, 'weapons': {'ember_bolt': {'amount': 2}}}}");
    press(app, NULL, "..");
    pass_seconds(app, 1);
    assert_contains(notice_of(app), "limit \"max_attacks\" reached at 0:00");
    pass_seconds(app, 9);
    assert_string_equal(notice_of(app), "");
}

static void a_limit_waits_until_there_is_room_for_its_notice(void **state) {
    App *app = open_app(
        "{'tide': {'rules': {'max_attacks': 1}, 'weapons': {'ember_bolt': {'amount': 2}}}}");
    for (int i = 0; i < MAX_NOTICES; i++)
        notice_post(&app->notices, NOTICE_NEWS, short_string("%d", i).text);
    press(app, NULL, "..");
    pass_seconds(app, 1);
    assert_string_equal(app->notices.shown[0].text.message, "0");
    pass_seconds(app, 9);
    assert_contains(notice_of(app), "limit \"max_attacks\" reached at 0:00");
}

static void the_screen_answers_while_mods_load_and_the_title_waits_for_them(void **state) {
    App *app = open_with_profile();
    drop(app, health_mod("a.json", "", 1));
    drop(app, health_mod("b.json", "", 2));
    finish_loading_mods(app);
    assert_near(warden_health(app->content), 2, 0);
    /* The frame that takes a key only starts the load, so the content is still the old one. */
    const Content *before = app->content;
    send_key(SDL_SCANCODE_RETURN, true);
    send_key(SDL_SCANCODE_RETURN, false);
    send_key(SDL_SCANCODE_ESCAPE, true);
    send_key(SDL_SCANCODE_ESCAPE, false);
    app_update(app, 0);
    app_render(app);
    assert_true(app->content == before && strcmp(top_screen(app), "mods") == 0);
    finish_loading_mods(app);
    app_update(app, 0);
    assert_string_equal(top_screen(app), "title");
    assert_near(warden_health(app->content), 1, 0);
}

static void every_file_among_the_mods_is_loaded_or_explained_unless_it_is_litter(void **state) {
    App *app = open_with_profile();
    static const char *const LITTER[] = {"__MACOSX/._a.json", "desktop.ini", "a.json~",
                                         "README.txt", "a.json:Zone.Identifier"};
    for (int i = 0; i < COUNT_OF(LITTER); i++)
        test_file(short_string("user/mods/%s", LITTER[i]).text, "x");
    health_mod("user/mods/a.json", "", 1);
    health_mod("user/mods/b.json.txt", "", 2);
    test_file("user/mods/c.tar.gz", "x");
    const Content *content =
        test_defer(release_content, installed_mods_load(&app->profile, recipe_of(NULL, 0)));
    assert_true(content->usable && content->recipe.mod_count == 3 && warden_health(content) == 1);
    assert_contains(content->mods[1].report, "b.json.txt: error: this is not loaded");
    assert_contains(content->mods[2].report, "make an ordinary zip");
}

static void a_replay_tells_which_of_its_mods_are_missing(void **state) {
    const char *replay = test_path("run.replay"), *tweak = health_mod("tweak.json", "", 5);
    test_file("art/mod.json", json("{'name': 'Möwe \\u001b[2J', 'version': '1.2'}"));
    test_file("art/sprites/hero-warden.json", "{}");
    TIDESTORM("sim", "tide", "--seconds", "1", "--mod", tweak, "--mod", test_path("art"),
              "--record", replay);
    assert_contains(TIDESTORM("verify", replay, "--json").out,
                    "\"mods\":[\"tweak\",\"Möwe ?[2J 1.2\"]");
    App *app = open_with_profile();
    drop(app, replay);
    assert_string_equal(notice_of(app), "Some art or sound is missing, since these mods are not "
                                        "loaded here: Möwe ?[2J 1.2, tweak");
    open_title(app);
    pass_seconds(app, 20);
    drop_and_load(app, test_path("art"));
    drop(app, replay);
    assert_string_equal(notice_of(app), "This run uses mods that are not loaded here: tweak");
    open_title(app);
    pass_seconds(app, 20);
    drop(app, tweak);
    drop(app, replay);
    assert_true(strcmp(top_screen(app), "replay") == 0 && !*notice_of(app));
}

static void a_dropped_folder_tells_of_the_files_that_it_leaves_behind(void **state) {
    App *app = open_with_profile();
    health_mod("a/mod.json", "", 1);
    test_file("a/data/tide/foes.json", "{}");
    test_file("a/art/old/hero.svg", "");
    drop_and_load(app, test_path("a"));
    assert_contains(notice_of(app), "a: misplaced files were left out (1). foes.json: ");
    assert_contains(notice_of(app), "belongs in tide/foes.json");
    assert_near(warden_health(app->content), 1, 0);
}

static void an_interrupted_install_leaves_nothing_in_the_next(void **state) {
    App *app = open_with_profile();
    test_file("user/mods/.a.part/tide/foes.json", "{}");
    test_file("user/mods/.a.part/tide/.hidden", "");
    health_mod("a/mod.json", "", 1);
    drop_and_load(app, test_path("a"));
    assert_near(warden_health(app->content), 1, 0);
    assert_true(file_exists(test_path("user/mods/a/mod.json")));
    assert_false(folder_exists(test_path("user/mods/a/tide")));
    assert_false(folder_exists(test_path("user/mods/.a.part")));
}

RUN_TESTS(TEST(dropped_mods_are_installed_switched_and_ordered_for_good),
          TEST(a_drop_never_writes_over_a_mod_and_a_broken_one_only_shows_its_errors),
          TEST(a_total_conversion_keeps_its_own_progress),
          TEST(a_changed_value_applies_in_place_and_an_error_keeps_the_old_tables),
          TEST(a_new_row_restarts_at_the_same_minute_with_the_same_hand),
          TEST(the_dummies_outlast_a_new_row_and_a_jump_of_the_clock),
          TEST(the_storms_dummies_outlast_a_new_row),
          TEST(the_sandbox_spawns_turns_off_damage_and_leaves_no_record),
          TEST(the_storm_is_practised_the_same_way), TEST(only_a_practice_run_obeys_the_tools),
          TEST(the_window_reports_a_limit_once),
          TEST(a_limit_waits_until_there_is_room_for_its_notice),
          TEST(the_screen_answers_while_mods_load_and_the_title_waits_for_them),
          TEST(every_file_among_the_mods_is_loaded_or_explained_unless_it_is_litter),
          TEST(a_replay_tells_which_of_its_mods_are_missing),
          TEST(a_dropped_folder_tells_of_the_files_that_it_leaves_behind),
          TEST(an_interrupted_install_leaves_nothing_in_the_next))
