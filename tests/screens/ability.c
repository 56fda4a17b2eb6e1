/* The ability control, and what the HUD shows of the rule language. */
#include "support/window.h"

#include "app/preferences.h"
#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "session/seats.h"
#include "storm/snapshot.h"
#include "tide/snapshot.h"

#define ABILITY                                                                                    \
    "'triggers': {'go': {'on': 'ability', 'cooldown': 60, 'do': {'1': {'effect': 'announce', "     \
    "'text': 'Avast'}}}}"

/* The hero is a new row, so that no shipped ability takes part. */
static const char MOD[] =
    "{'tide': {'rules': {'first_hero': 'able'}, 'heroes': {'able': {" ABILITY "}}},"
    "'storm': {'ships': {'able': {" ABILITY "}}, 'modes': {'*': {'ship': 'able'}}}}";

static bool has_used_ability(const App *app, int player) {
    const void *seen = session_snapshot(session_of(app));
    const MechanicsSnapshot *mechanics = session_of(app)->launch.game_ui == &TIDE_UI
                                             ? &((const TideSnapshot *)seen)->mechanics
                                             : &((const StormSnapshot *)seen)->mechanics;
    return mechanics->players[player].ability_wait > 0;
}

static void use_ability_and_verify_the_replay(const GameUi *game_ui) {
    App *app = open_app(MOD);
    app->options.record = test_path("run.replay");
    start_playing(app, game_ui, 1);
    assert_false(has_used_ability(app, 0));
    tap_key(app, SDL_SCANCODE_LSHIFT);
    pass_seconds(app, 0.1);
    assert_true(has_used_ability(app, 0));
    const uint64_t hash = run_hash(session_of(app)->drive->run);
    scenes_clear(&app->scenes);
    app_update(app, 0);
    assert_true(verified_file_hash(app->options.record) == hash);
}

static void a_tap_uses_a_heros_ability_and_the_replay_keeps_it(void **state) {
    use_ability_and_verify_the_replay(&TIDE_UI);
}

static void a_tap_uses_a_ships_ability_and_the_replay_keeps_it(void **state) {
    use_ability_and_verify_the_replay(&STORM_UI);
}

static void in_ember_tide_the_bomb_key_also_uses_the_ability(void **state) {
    App *app = start_playing(open_app(MOD), &TIDE_UI, 1);
    tap_key(app, SDL_SCANCODE_SPACE);
    pass_seconds(app, 0.1);
    assert_true(has_used_ability(app, 0));
}

static void tapping_a_key_that_casts_does_not_answer_a_draft_unread(void **state) {
    App *app = start_playing(
        open_app("{'tide': {'stages': {'marsh': {'triggers': {'gift': {'on': 'timer', 'at': 1, "
                 "'do': {'1': {'effect': 'grant', 'to': 'party', 'resource': 'drafts'}}}}}}}}"),
        &TIDE_UI, 1);
    await_screen(app, "draft", 5);
    pass_seconds(app, 0.5);
    tap_key(app, SDL_SCANCODE_SPACE);
    pass_seconds(app, 0.5);
    assert_string_equal(top_screen(app), "draft");
    tap_key(app, SDL_SCANCODE_SPACE);
    pass_seconds(app, 0.1);
    assert_string_equal(top_screen(app), "run");
}

static void each_couch_player_has_their_own_button_and_prompt(void **state) {
    App *app = open_app(MOD);
    SDL_Joystick *pad = plug_in_pad(app);
    tap_key(app, SDL_SCANCODE_DOWN);
    start_playing(app, &STORM_UI, 2);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(seat_key_name(session_of(app), 0, CONTROL_ABILITY).text, "Left Shift");
    assert_string_equal(seat_key_name(session_of(app), 1, CONTROL_ABILITY).text, "LB");
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    pass_seconds(app, 0.1);
    assert_true(!has_used_ability(app, 0) && has_used_ability(app, 1));
    unplug_pad(app, pad);
}

static void a_mouse_button_and_a_rebound_key_use_the_ability(void **state) {
    App *app = start_playing(open_app(MOD), &TIDE_UI, 1);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X2}});
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_X2}});
    pass_seconds(app, 0.1);
    assert_true(has_used_ability(app, 0));

    Bindings bindings = bindings_default();
    bindings_bind(&bindings, CONTROL_ABILITY, 0, SDL_SCANCODE_G);
    preferences_bind(app, &bindings);
    start_playing(app, &TIDE_UI, 1);
    tap_key(app, SDL_SCANCODE_LSHIFT);
    pass_seconds(app, 0.1);
    assert_false(has_used_ability(app, 0));
    tap_key(app, SDL_SCANCODE_G);
    pass_seconds(app, 0.1);
    assert_true(has_used_ability(app, 0));
    assert_string_equal(seat_key_name(session_of(app), 0, CONTROL_ABILITY).text, "G");
}

/* The field is empty for three seconds, and then a crowd closes in. */
static const char AMBUSH[] =
    "{'replaces': ['tide.waves'], 'tide': {'rules': {'first_hero': 'able'},"
    "'heroes': {'able': {'health': 1e6, " ABILITY ", 'ability_name': 'Hail', "
    "'ability_description': 'Once in {triggers.go.cooldown} seconds.'}},"
    "'foes': {'lurker': {'speed': 60, 'radius': 10, 'damage': 5}},"
    "'stages': {'marsh': {'triggers': {'ambush': {'on': 'timer', 'at': 3, 'do': {'1': {"
    "'effect': 'spawn', 'foe': 'lurker', 'repeat': 80, 'angle': '23 * index', 'distance': '70 + "
    "index'}}}}}}}}";

static void the_option_casts_when_a_crowd_closes_in_and_the_replay_keeps_it(void **state) {
    App *app = open_app(AMBUSH);
    preferences_set(app, SETTING_AUTO_ABILITY, 1);
    app->options.record = test_path("run.replay");
    start_playing(app, &TIDE_UI, 1);
    pass_seconds(app, 2);
    assert_false(has_used_ability(app, 0));
    pass_seconds(app, 3);
    assert_true(has_used_ability(app, 0));
    const uint64_t hash = run_hash(session_of(app)->drive->run);
    scenes_clear(&app->scenes);
    app_update(app, 0);
    assert_true(verified_file_hash(app->options.record) == hash);
}

static void without_the_option_the_ability_waits_for_its_button(void **state) {
    App *app = start_playing(open_app(AMBUSH), &TIDE_UI, 1);
    pass_seconds(app, 5);
    assert_false(has_used_ability(app, 0));
}

static void a_named_ability_is_shown_in_the_camp_the_codex_the_hud_and_the_pause(void **state) {
    App *app = open_app(AMBUSH);
    press(app, NULL, ".");
    assert_contains(frame_texts(app), "Once in 60 seconds.");
    press(app, NULL, "<<.[^<");
    assert_string_equal(top_screen(app), "codex");
    assert_contains(frame_texts(app), "Once in 60 seconds.");
    start_playing(app, &TIDE_UI, 1);
    assert_contains(frame_texts(app), "Hail");
    assert_contains(frame_texts(app), "Left Shift");
    tap_key(app, SDL_SCANCODE_LSHIFT);
    pass_seconds(app, 1.5);
    assert_contains(frame_texts(app), "59");
    press(app, NULL, "p");
    assert_contains(frame_texts(app), "Once in 60 seconds.");
}

static void in_a_party_each_dial_has_its_own_button_and_cooldown(void **state) {
    App *app = open_app(AMBUSH);
    SDL_Joystick *pad = plug_in_pad(app);
    tap_key(app, SDL_SCANCODE_DOWN);
    start_playing(app, &TIDE_UI, 2);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pass_seconds(app, 1.5);
    assert_true(!has_used_ability(app, 0) && has_used_ability(app, 1));
    const char *const shown[] = {"Left Shift", "LB", "59"}, *texts = frame_texts(app);
    for (int i = 0; i < COUNT_OF(shown); i++) assert_contains(texts, shown[i]);
    unplug_pad(app, pad);
}

static void older_settings_keep_their_keys_and_the_ability_takes_free_ones(void **state) {
    Profile *profile = &open_app("{}")->profile;
    Bindings older = bindings_default();
    older.of[CONTROL_BOMB][0] = SDL_SCANCODE_LSHIFT;
    older.of[CONTROL_EXTRA][0] = SDL_SCANCODE_F;
    older.of[CONTROL_BOMB][1] = MOUSE_INPUT(SDL_BUTTON_X2);
    older.of[CONTROL_BOMB][2] = BUTTON_INPUT(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    settings_set_bindings(profile, &older);
    kv_store_remove_prefix(&profile->settings, "controls.ability", NULL, NULL);
    const InputCode free[SLOT_COUNT] = {
        SDL_SCANCODE_E, NO_INPUT, BUTTON_INPUT(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), NO_INPUT};
    memcpy(older.of[CONTROL_ABILITY], free, sizeof free);
    const Bindings loaded = settings_bindings(profile);
    assert_memory_equal(&loaded, &older, sizeof older);
}

static void an_ability_slot_that_was_cleared_stays_empty(void **state) {
    App *app = open_app("{}");
    Bindings bindings = bindings_default();
    bindings_bind(&bindings, CONTROL_ABILITY, 0, NO_INPUT);
    preferences_bind(app, &bindings);
    assert_int_equal(app->devices.bindings.of[CONTROL_ABILITY][0], NO_INPUT);
}

/* Every text that is drawn or measured passes through the translator, which here writes it down. */
static const char *note_text(const void *texts, const char *phrase) {
    bytes_print(*(Bytes *const *)texts, "[%s]", phrase);
    return phrase;
}

static const char *texts_drawn(App *app) {
    Bytes texts = {0}, *target = &texts;
    const Translator usual = app->ui.canvas->translator;
    app->ui.canvas->translator = (Translator){note_text, &target};
    frame_hash(app);
    app->ui.canvas->translator = usual;
    const char *kept = json("%s", bytes_as_text(&texts));
    bytes_release(&texts);
    return kept;
}

static void the_prompt_gives_way_to_the_cooldown_and_an_announcement_passes(void **state) {
    App *app = start_playing(open_app(MOD), &TIDE_UI, 1);
    assert_contains(texts_drawn(app), "[Left Shift]");
    assert_null(strstr(texts_drawn(app), "[Avast]"));
    tap_key(app, SDL_SCANCODE_LSHIFT);
    pass_seconds(app, 1);
    assert_contains(texts_drawn(app), "[59]");
    assert_contains(texts_drawn(app), "[Avast]");
    pass_seconds(app, 3);
    assert_null(strstr(texts_drawn(app), "[Avast]"));
}

static void the_hud_shows_only_the_statuses_and_counters_that_have_names(void **state) {
    App *app = start_playing(
        open_app(
            "{'storm': {'statuses': {'rage': {'name': 'Rage', 'stacks': 5}, 'hidden': {}},"
            "'counters': {'souls': {'name': 'Souls'}, 'secret': {}},"
            "'modes': {'*': {'triggers': {'go': {'on': 'timer', 'at': 0.05, 'do': {"
            "'1': {'effect': 'status', 'to': 'party', 'status': 'rage', 'repeat': 3},"
            "'2': {'effect': 'status', 'to': 'party', 'status': 'hidden'},"
            "'3': {'effect': 'status', 'to': 'party', 'status': 'slow', 'strength': 0.3},"
            "'5': {'effect': 'counter', 'to': 'party', 'counter': 'secret', 'amount': 77},"
            "'4': {'effect': 'counter', 'to': 'party', 'counter': 'souls', 'amount': 41}}}}}}}}"),
        &STORM_UI, 1);
    const char *texts = texts_drawn(app);
    const char *const shown[] = {"[Rage]", "[×3]", "[Slowed]", "[Souls]", "[41]"};
    for (int i = 0; i < COUNT_OF(shown); i++) assert_contains(texts, shown[i]);
    assert_true(!strstr(texts, "[hidden]") && !strstr(texts, "[77]") &&
                !strstr(texts, "[Left Shift]"));
}

static void a_death_with_no_foe_behind_it_is_put_down_to_a_hazard(void **state) {
    App *app = start_playing(
        open_app("{'storm': {'arenas': {'lava': {'geometry': {'all': {'kind': 'zone', "
                 "'radius': 9000, 'damage': 99}}}},"
                 "'modes': {'*': {'arena': 'lava', 'lives': 1}}}}"),
        &STORM_UI, 1);
    await_screen(app, "results", 10);
    assert_contains(texts_drawn(app), "[A hazard]");
}

static void a_run_that_an_effect_loses_names_no_killer(void **state) {
    App *app =
        start_playing(open_app("{'tide': {'heroes': {'*': {'triggers': {'end': {'on': 'timer', "
                               "'at': 1, 'do': {'1': {'effect': 'lose'}}}}}}}}"),
                      &TIDE_UI, 1);
    await_screen(app, "results", 10);
    assert_contains(texts_drawn(app), "[Most foes at once]");
}

RUN_TESTS(TEST(a_tap_uses_a_heros_ability_and_the_replay_keeps_it),
          TEST(a_tap_uses_a_ships_ability_and_the_replay_keeps_it),
          TEST(in_ember_tide_the_bomb_key_also_uses_the_ability),
          TEST(tapping_a_key_that_casts_does_not_answer_a_draft_unread),
          TEST(each_couch_player_has_their_own_button_and_prompt),
          TEST(a_mouse_button_and_a_rebound_key_use_the_ability),
          TEST(the_option_casts_when_a_crowd_closes_in_and_the_replay_keeps_it),
          TEST(without_the_option_the_ability_waits_for_its_button),
          TEST(a_named_ability_is_shown_in_the_camp_the_codex_the_hud_and_the_pause),
          TEST(in_a_party_each_dial_has_its_own_button_and_cooldown),
          TEST(older_settings_keep_their_keys_and_the_ability_takes_free_ones),
          TEST(an_ability_slot_that_was_cleared_stays_empty),
          TEST(the_prompt_gives_way_to_the_cooldown_and_an_announcement_passes),
          TEST(the_hud_shows_only_the_statuses_and_counters_that_have_names),
          TEST(a_death_with_no_foe_behind_it_is_put_down_to_a_hazard),
          TEST(a_run_that_an_effect_loses_names_no_killer))
