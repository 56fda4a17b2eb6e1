/* Checks that ticks and frames do not allocate in the steady state. All of the game's code
 * allocates through base/memory.c, so this program compiles its own copy that counts the calls. */
#include "support/window.h"

#include "screens/registry.h"

static int allocations;

#define calloc(count, size) (allocations++, calloc(count, size))
#define realloc(memory, size) (allocations++, realloc(memory, size))
#include "base/memory.c" /* NOLINT(bugprone-suspicious-include) */

static int count_in_frames(App *app, int frames) {
    allocations = 0;
    for (; frames > 0; frames--) {
        pass_seconds(app, 1.0 / 60);
        app_render(app);
    }
    return allocations;
}

static void minutes_of_ticks_allocate_nothing(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        allocations = 0;
        Drive *drive =
            start_drive(GAMES[game], content_tables(shipped_content("{}"), GAMES[game]->schema),
                        (Setup){.seed = 1, .players = 2}, SEAT_PILOT);
        assert_true(allocations > 0);
        allocations = 0;
        drive_until(drive, 240);
        assert_int_equal(allocations, 0);
    }
}

/* The first pass caches glyphs and grows the sprite pool. The second pass is the steady state. The
 * five seconds must hold no draft or chest, since opening a screen allocates. */
static void frames_that_show_nothing_new_allocate_nothing(void **state) {
    App *app = open_app("{}");
    app->ui.canvas->renderer = NULL;
    for (int game = 0; game < GAME_COUNT; game++)
        for (int steady = 0; steady <= 1; steady++) {
            const Launch launch = {
                GAME_UIS[game], {.seed = 1, .players = 1}, .first_seat = SEAT_PILOT, .demo = true};
            fast_forward_to(open_run(app, &launch, ANY_ERROR), 170, NULL);
            app_update(app, 0);
            const int count = count_in_frames(app, 300);
            assert_string_equal(top_screen(app), "run");
            assert_int_equal(count > 0, !steady);
        }
}

RUN_TESTS(TEST(minutes_of_ticks_allocate_nothing),
          TEST(frames_that_show_nothing_new_allocate_nothing))
