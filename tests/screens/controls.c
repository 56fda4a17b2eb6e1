/* Bindings, prompts, dead zones and rumble. */
#include "support/window.h"

#include "app/preferences.h"
#include "screens/registry.h"
#include "tide/snapshot.h"

static Vec2 hero_position(const App *app) {
    return ((const TideSnapshot *)session_snapshot(session_of(app)))->heroes[0].pose.now;
}

static void open_controls(App *app) {
    scenes_push(&app->scenes, &CONTROLS_SCREEN, app);
    app_update(app, 0);
}

static void a_rebound_key_works_at_once_and_after_a_restart(void **state) {
    App *app = open_app_with_profile("{}");
    open_controls(app);
    press(app, NULL, ".");
    tap_key(app, SDL_SCANCODE_I);
    assert_string_equal(key_name_of_control(&app->devices, CONTROL_MOVE).text, "I A S D");
    restart(app);
    press(app, NULL, "..");
    send_key(SDL_SCANCODE_W, true);
    pass_seconds(app, 0.5);
    assert_near(hero_position(app).y, 0, 0);
    send_key(SDL_SCANCODE_I, true);
    pass_seconds(app, 0.5);
    assert_near(hero_position(app).y, 75, 3);
}

static void a_pad_can_bind_a_stick_and_cancel_by_timeout(void **state) {
    App *app = open_app("{}");
    SDL_Joystick *pad = plug_in_pad(app);
    open_controls(app);
    press(app, pad, ">>.");
    pass_seconds(app, 5.1);
    press(app, pad, ".");
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -20000);
    pass_seconds(app, 0.1);
    assert_near(devices_stick(&app->devices, ANY_DEVICE, CONTROL_MOVE).y, 0.55, 0.01);
    /* That half of the stick was bound to aiming up, so the two controls swap bindings. */
    assert_int_equal(app->devices.bindings.of[CONTROL_AIM][FIRST_PAD_SLOT],
                     AXIS_INPUT(SDL_CONTROLLER_AXIS_LEFTY, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    const Bindings changed = app->devices.bindings;
    press(app, pad, "t.");
    assert_memory_equal(&app->devices.bindings, &changed, sizeof changed);
    press(app, pad, "t>.");
    const Bindings defaults = bindings_default();
    assert_memory_equal(&app->devices.bindings, &defaults, sizeof defaults);
    unplug_pad(app, pad);
}

static void rebinding_never_gives_one_input_two_gameplay_controls(void **state) {
    Random random = {3};
    Bindings bindings = bindings_default();
    for (int round = 0; round < 2000; round++) {
        const int slot = random_below(&random, SLOT_COUNT);
        const InputCode pressed =
            bindings_default().of[random_below(&random, CONTROL_COUNT)][slot ^ (round & 1)];
        bindings_bind(&bindings, (Control)random_below(&random, CONTROL_COUNT), slot, pressed);
        const InputCode *in_play = &bindings.of[0][0];
        for (int i = 0; i < CONTROL_CONFIRM * SLOT_COUNT; i++) {
            for (int other = 0; in_play[i] && other < i; other++)
                assert_int_not_equal(in_play[i], in_play[other]);
            if (i < CONTROL_PAUSE * SLOT_COUNT)
                assert_int_not_equal(bindings_action(&bindings, in_play[i]), ACTION_PAUSE);
        }
    }
}

static void with_every_slot_cleared_the_menus_still_work(void **state) {
    App *app = open_app("{}");
    preferences_bind(app, &(Bindings){0});
    press(app, NULL, ">.");
    assert_string_equal(top_screen(app), "modes");
    assert_string_equal(key_name_of_action(&app->devices, ACTION_BACK).text, "Esc");
    press(app, NULL, "x");
    assert_string_equal(top_screen(app), "title");
}

static void an_invalid_stored_binding_is_ignored(void **state) {
    App *app = open_app("{}");
    const int64_t wrong[] = {999, 2000, 1006, INT64_MAX, (int64_t)1 << 32};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        kv_store_set(&app->profile.settings, "controls.move_up.key1", wrong[i]);
        preferences_apply(app);
        assert_int_equal(app->devices.bindings.of[CONTROL_MOVE][0], SDL_SCANCODE_W);
    }
}

static SDL_Keycode azerty(SDL_Scancode key) {
    return key == SDL_SCANCODE_W   ? SDLK_z
           : key == SDL_SCANCODE_A ? SDLK_q
                                   : SDL_GetKeyFromScancode(key);
}

static void keys_are_bound_by_position_and_labelled_by_layout(void **state) {
    App *app = open_app("{}");
    app->devices.layout = azerty;
    press(app, NULL, "..");
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    pass_seconds(app, 0.5);
    assert_true(hero_position(app).y > 70);
    assert_string_equal(run_screen_of(app)->hints.text.text,
                        "Walk with Z Q S D. Your weapons fire by themselves.");
}

static void prompts_follow_the_last_used_device(void **state) {
    App *app = open_app("{}");
    SDL_Joystick *pad = plug_in_pad(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 4000);
    pass_seconds(app, 0.1);
    assert_string_equal(key_name_of_action(&app->devices, ACTION_CONFIRM).text, "Enter");
    press(app, pad, ">");
    assert_string_equal(key_name_of_action(&app->devices, ACTION_CONFIRM).text, "A");
    assert_string_equal(key_name_of_control(&app->devices, CONTROL_AIM).text, "Right stick");
    unplug_pad(app, pad);
    assert_string_equal(key_name_of_action(&app->devices, ACTION_EXTRA).text, "R");
}

static void the_dead_zone_is_the_players_to_set(void **state) {
    App *app = open_app("{}");
    SDL_Joystick *pad = plug_in_pad(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 10000);
    pass_seconds(app, 0.1);
    assert_true(devices_stick(&app->devices, ANY_DEVICE, CONTROL_MOVE).x > 0.1f);
    preferences_set(app, SETTING_DEAD_ZONE, 35);
    assert_near(devices_stick(&app->devices, ANY_DEVICE, CONTROL_MOVE).x, 0, 0);
    unplug_pad(app, pad);
}

static void a_held_direction_repeats_but_not_into_the_next_screen(void **state) {
    App *app = open_app("{}");
    scenes_push(&app->scenes, &OPTIONS_SCREEN, app);
    press(app, NULL, "]");
    send_key(SDL_SCANCODE_LEFT, true);
    pass_seconds(app, 0.5);
    assert_int_equal(setting_get(&app->profile, SETTING_MASTER_VOLUME), 90);
    pass_seconds(app, 0.5);
    assert_int_equal(setting_get(&app->profile, SETTING_MASTER_VOLUME), 40);
    scenes_push(&app->scenes, &OPTIONS_SCREEN, app);
    pass_seconds(app, 0.15);
    assert_int_equal(setting_get(&app->profile, SETTING_FULLSCREEN), 0);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *strongest, Uint16 low, Uint16 high) {
    *(int *)strongest = max_i(*(int *)strongest, max_i(low, high));
    return 0;
}

static int rumble_of_a_bomb(int percent) {
    int strongest = 0;
    App *app = open_app("{}");
    preferences_set(app, SETTING_RUMBLE, percent);
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .userdata = &strongest,
                                   .Rumble = note_rumble}));
    pass_seconds(app, 0.1);
    press(app, pad, ">.>>>.");
    pass_seconds(app, 0.5);
    assert_int_equal(strongest, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    pass_seconds(app, 0.1);
    unplug_pad(app, pad);
    test_tidy_up(NULL);
    return strongest;
}
#endif

static void a_bomb_shakes_the_pad_as_hard_as_the_player_allows(void **state) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    const int full = rumble_of_a_bomb(100);
    assert_true(full > 50000);
    assert_near(rumble_of_a_bomb(50), full / 2.0, 2);
    assert_int_equal(rumble_of_a_bomb(0), 0);
#else
    skip(); /* Older virtual pads cannot rumble. */
#endif
}

static void the_key_that_types_escape_pauses_wherever_it_is(void **state) {
    App *app = open_app("{}");
    press(app, NULL, "..");
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE}}});
    app_update(app, 0);
    assert_string_equal(top_screen(app), "pause");
}

static void the_keypad_acts_as_the_main_keys(void **state) {
    App *app = open_app("{}");
    for (int i = 0; i < 3; i++)
        assert_int_equal(
            bindings_action(&app->devices.bindings, (InputCode)(SDL_SCANCODE_KP_1 + i)),
            ACTION_FIRST + i);
    const int before = setting_get(&app->profile, SETTING_FULLSCREEN);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .keysym = {.scancode = SDL_SCANCODE_KP_ENTER, .mod = KMOD_LALT}}});
    app_update(app, 0);
    assert_int_not_equal(setting_get(&app->profile, SETTING_FULLSCREEN), before);
    assert_string_equal(top_screen(app), "title");
}

RUN_TESTS(TEST(a_rebound_key_works_at_once_and_after_a_restart),
          TEST(a_pad_can_bind_a_stick_and_cancel_by_timeout),
          TEST(rebinding_never_gives_one_input_two_gameplay_controls),
          TEST(with_every_slot_cleared_the_menus_still_work),
          TEST(an_invalid_stored_binding_is_ignored),
          TEST(keys_are_bound_by_position_and_labelled_by_layout),
          TEST(prompts_follow_the_last_used_device), TEST(the_dead_zone_is_the_players_to_set),
          TEST(a_held_direction_repeats_but_not_into_the_next_screen),
          TEST(a_bomb_shakes_the_pad_as_hard_as_the_player_allows),
          TEST(the_key_that_types_escape_pauses_wherever_it_is),
          TEST(the_keypad_acts_as_the_main_keys))
