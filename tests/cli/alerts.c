/* A fatal error gets a message box when a person would otherwise see nothing, and never in a
 * script. */
#include "support/command.h"

#include "platform/desktop.h"

static int alerts;
static Error last_alert;

static void note_alert(const char *message) {
    alerts++;
    fail(&last_alert, "%s", message);
}

/* Runs a command that must fail, and returns the text of its message box, or "" if it has none. */
static const char *alert_of(Console console, const char *const *arguments) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    const char *all[16] = {"--user-dir", test_path("user")};
    int count = 2;
    while (*arguments) all[count++] = *arguments++;
    console.out = console.err = tmpfile();
    console.alert = note_alert;
    alerts = 0;
    assert_int_not_equal(cli_run(count, all, console), EXIT_OK);
    assert_true(ftell(console.err) > 0 && alerts <= 1);
    fclose(console.err);
    return alerts ? last_alert.message : "";
}

#define ALERT(console, ...) alert_of(console, (const char *[]){__VA_ARGS__, NULL})
static const Console TERMINAL = {0}, LAUNCHER = {.unread = true},
                     NO_STREAM = {.unread = true, .absent = true};

static void a_fatal_error_gets_a_box_unless_it_is_printed_on_a_terminal(void **state) {
    const char *damaged = test_file("damaged.replay", "nonsense");
    assert_contains(ALERT(LAUNCHER, damaged), "damaged.replay: ");
    assert_string_equal(ALERT(TERMINAL, damaged), "");
    assert_contains(ALERT(LAUNCHER, "play", "tide", "--hero", "nobody"), "nobody");
    assert_contains(ALERT(LAUNCHER, "--mod", test_file("broken.json", "{")), "broken.json:1:");
}

static void a_script_never_gets_a_box(void **state) {
    const char *damaged = test_file("damaged.replay", "nonsense");
    const Console consoles[] = {LAUNCHER, NO_STREAM};
    for (int i = 0; i < COUNT_OF(consoles); i++) {
        const Console console = consoles[i];
        assert_string_equal(ALERT(console, "verify", damaged), "");
        assert_string_equal(ALERT(console, "sim", "tide", "--hero", "nobody"), "");
        assert_string_equal(ALERT(console, damaged, "--screenshot", test_path("a.png")), "");
        assert_string_equal(ALERT(console, damaged, "--wrong", "--screenshot=a.png"), "");
        const char *const options[] = {"--json", "--seconds=1", "--headless"};
        for (int option = 0; option < COUNT_OF(options); option++)
            assert_string_equal(ALERT(console, "host", "tide", "--bind", "127.0.0.1", "--port", "0",
                                      "--hero", "nobody", options[option]),
                                "");
    }
}

static void wrong_usage_gets_a_box_only_if_it_cannot_be_printed(void **state) {
    assert_string_equal(ALERT(LAUNCHER, "host", "tide", "--headles"), "");
    assert_string_equal(ALERT(LAUNCHER, "simm"), "");
    assert_contains(ALERT(NO_STREAM, "--wrong"), "unknown option --wrong");
}

static void a_long_message_is_wrapped_and_cut_to_fit_a_screen(void **state) {
    const char *const parts[] = {"word ", "\u00E9", "line\n"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Bytes message = {0}, fitted = {0};
        desktop_fit_alert(parts[i], &fitted);
        assert_string_equal(bytes_as_text(&fitted), parts[i]);
        while (message.size < 10000) bytes_print(&message, "%s", parts[i]);
        bytes_truncate(&fitted, 0);
        desktop_fit_alert(bytes_as_text(&message), &fitted);
        int lines = 0;
        const char *line = bytes_as_text(&fitted);
        for (const char *end; (end = strchr(line, '\n')); line = end + 1, lines++)
            assert_true(end - line <= (i == 1 ? 240 : 85) && (end[1] & 0xC0) != 0x80);
        assert_int_equal(lines, 16);
        assert_string_equal(line + strlen(line) - 3, "...");
        bytes_release(&message);
        bytes_release(&fitted);
    }
}

RUN_TESTS(TEST(a_fatal_error_gets_a_box_unless_it_is_printed_on_a_terminal),
          TEST(a_script_never_gets_a_box),
          TEST(wrong_usage_gets_a_box_only_if_it_cannot_be_printed),
          TEST(a_long_message_is_wrapped_and_cut_to_fit_a_screen))
