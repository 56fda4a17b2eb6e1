/* Prism Storm's title backdrop: a real run played by the pilot, with the camera following its
 * ship. */
#include "screens/storm/game_ui.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/camera.h"
#include "session/fast_forward.h"
#include "views/storm/view.h"

/* The part of the run that the demo shows, in seconds: late enough to have some action, and ending
 * before it becomes chaotic. */
static const double DEMO_START = 76, DEMO_END = 260;
static const float FADE_WIDTH = 150;

typedef struct TitleBackdrop {
    Session *demo;
    float eye_x; /* The camera's x in the arena. */
} TitleBackdrop;

static void start_demo(TitleBackdrop *backdrop, App *app, uint64_t seed) {
    const Launch launch = {.game_ui = &STORM_UI,
                           .setup = {.seed = seed, .players = 1},
                           .first_seat = SEAT_PILOT,
                           .demo = true};
    Error ignored; /* Ignored: tables that have loaded always accept the default setup. */
    backdrop->demo = session_create(app, &launch, &ignored);
    fast_forward_to(backdrop->demo, DEMO_START, NULL);
    backdrop->demo->seconds_over = 0;
    backdrop->eye_x =
        ((const StormSnapshot *)session_snapshot(backdrop->demo))->ships[0].pose.now.x;
}

static void *create(App *app) {
    TitleBackdrop *backdrop = NEW(TitleBackdrop);
    start_demo(backdrop, app, 1);
    return backdrop;
}

static void destroy(void *state) {
    session_destroy(((TitleBackdrop *)state)->demo);
    free(state);
}

static void advance(void *state, int64_t nanoseconds) {
    TitleBackdrop *backdrop = state;
    Session *demo = backdrop->demo;
    session_advance(demo, nanoseconds);
    const StormSnapshot *seen = session_snapshot(demo);
    backdrop->eye_x =
        mix_f(backdrop->eye_x, seen->ships[0].pose.now.x, saturate((float)nanoseconds / 5e8f));
    if (demo->seconds_over < 3 && time_to_seconds(seen->status.clock.now) < DEMO_END) return;
    start_demo(backdrop, demo->app, demo->launch.setup.seed + 1);
    session_destroy(demo);
}

static void draw(void *state, float left, float centre) {
    const TitleBackdrop *backdrop = state;
    const StormSnapshot *seen = session_snapshot(backdrop->demo);
    Canvas *canvas = backdrop->demo->app->ui.canvas;
    const Vec2 half = storm_half_arena(seen->rules);
    const float middle = transform_to_pixels(&canvas->transform, vec2(centre, 0)).x;
    const float clear_at =
        transform_to_pixels(&canvas->transform, vec2(left - FADE_WIDTH / 2, 0)).x;
    /* Scale the arena to fill the backdrop, with its walls just off screen. */
    const float scale =
        1.02f * max_f(canvas->size.y / half.y, (canvas->size.x - clear_at) / half.x) / 2;
    const float eye_x = clamp_f(backdrop->eye_x, (middle - clear_at) / scale - half.x,
                                half.x - 4 - (canvas->size.x - middle) / scale);
    const DisplayOptions display = canvas->display;
    canvas->display.numbers = false; /* Score popups would look like part of the menu. */
    storm_view_draw(backdrop->demo->view, seen, accumulator_blend(&backdrop->demo->accumulator),
                    transform_anchored(vec2(eye_x, 0), vec2(middle, canvas->size.y / 2), scale),
                    clear_at, clear_at + FADE_WIDTH * canvas->transform.scale);
    canvas->display = display;
}

const TitleBackdropType STORM_BACKDROP = {create, destroy, advance, draw};
