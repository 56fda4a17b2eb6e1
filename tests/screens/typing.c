/* Text fields, and typing into them through an input method (IME). */
#include "support/window.h"

static App *open_screen(const SceneType *type) {
    App *app = open_app("{}");
    assert_false(SDL_IsTextInputActive());
    replace_screens(app, type);
    pass_seconds(app, 1);
    return app;
}

static void text_input_is_on_only_while_a_field_is_open(void **state) {
    App *app = open_screen(&JOIN_SCREEN);
    assert_false(SDL_IsTextInputActive());
    press(app, NULL, ">");
    tap_key(app, SDL_SCANCODE_D); /* With no field, a letter moves the focus. */
    press(app, NULL, ".");
    assert_true(SDL_IsTextInputActive());
    press(app, NULL, "x");
    assert_string_equal(top_screen(app), "join");
    assert_false(SDL_IsTextInputActive());
}

static void every_field_has_the_ime_show_its_candidates_at_the_caret(void **state) {
    const SceneType *const screens[] = {&CODE_SCREEN, &RENAME_SCREEN, &JOIN_SCREEN};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        App *app = open_screen(screens[i]);
        if (screens[i] == &JOIN_SCREEN) press(app, NULL, ">>.");
        assert_true(SDL_GetHintBoolean("SDL_IME_SHOW_UI", SDL_FALSE));
        app_render(app);
        /* The window is a quarter of the page's size, and an empty field's caret is central. */
        const SDL_Rect empty = app->text_entry.ime_area;
        assert_near(empty.x, PAGE_WIDTH / 8.0, 1);
        assert_near(empty.y + empty.h / 2.0, 190 / 4.0, 1);
        send_text(app, "abcd");
        app_render(app);
        assert_true(app->text_entry.ime_area.x > empty.x + 4);
        test_tidy_up(state);
    }
}

static void a_composition_is_shown_and_joins_the_text_only_when_committed(void **state) {
    App *app = open_screen(&RENAME_SCREEN);
    const uint64_t empty = frame_hash(app);
    send_composition(app, "ni");
    assert_true(frame_hash(app) != empty);
    send_composition(app, "");
    assert_true(frame_hash(app) == empty);
    send_composition(app, "ni");
    send_text(app, "x");
    assert_true(frame_hash(app) != empty);
    send_key(SDL_SCANCODE_BACKSPACE, true);
    app_update(app, 0);
    assert_true(frame_hash(app) == empty);
}

static void keys_do_not_work_the_screen_during_a_composition(void **state) {
    App *app = open_screen(&CODE_SCREEN);
    send_composition(app, "ni");
    press(app, NULL, "x");
    assert_string_equal(top_screen(app), "code");
    send_composition(app, "");
    press(app, NULL, "x");
    assert_string_equal(top_screen(app), "title");
}

RUN_TESTS(TEST(text_input_is_on_only_while_a_field_is_open),
          TEST(every_field_has_the_ime_show_its_candidates_at_the_caret),
          TEST(a_composition_is_shown_and_joins_the_text_only_when_committed),
          TEST(keys_do_not_work_the_screen_during_a_composition))
