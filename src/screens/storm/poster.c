/* The title screen's picture: a real run, flown by the pilot, with the camera trailing its ship. */
#include "screens/storm/front.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/camera.h"
#include "session/fast_forward.h"
#include "views/storm/view.h"

/* The demo joins its run once there is something to see, and leaves before it is mere chaos. */
static const double JOINS_AT = 76, LEAVES_AT = 260;
static const float FADE_WIDTH = 150;

typedef struct Poster {
    Session *demo;
    float eye_x;
} Poster;

static void start_demo(Poster *poster, App *app, uint64_t seed) {
    const Launch launch = {.front = &STORM_FRONT,
                           .setup = {.seed = seed, .players = 1},
                           .first_seat = SEAT_PILOT,
                           .demo = true};
    Error never; /* Tables that load always suit the default setup. */
    poster->demo = session_create(app, &launch, &never);
    travel_skip(poster->demo, JOINS_AT, NULL);
    poster->demo->seconds_over = 0;
    poster->eye_x = ((const StormSnapshot *)session_snapshot(poster->demo))->ships[0].pose.now.x;
}

static void *create(App *app) {
    Poster *poster = NEW(Poster);
    start_demo(poster, app, 1);
    return poster;
}

static void destroy(void *state) {
    session_destroy(((Poster *)state)->demo);
    free(state);
}

static void advance(void *state, int64_t nanoseconds) {
    Poster *poster = state;
    Session *demo = poster->demo;
    session_advance(demo, nanoseconds);
    const StormSnapshot *seen = session_snapshot(demo);
    poster->eye_x =
        mix_f(poster->eye_x, seen->ships[0].pose.now.x, saturate((float)nanoseconds / 5e8f));
    if (demo->seconds_over < 3 && time_to_seconds(seen->status.clock.now) < LEAVES_AT) return;
    start_demo(poster, demo->app, demo->launch.setup.seed + 1);
    session_destroy(demo);
}

static void draw(void *state, float left, float centre) {
    const Poster *poster = state;
    const StormSnapshot *seen = session_snapshot(poster->demo);
    Canvas *canvas = poster->demo->app->ui.canvas;
    const Vec2 half = storm_half_arena(&seen->tables->rules);
    const float middle = lens_to_pixels(&canvas->lens, vec2(centre, 0)).x;
    const float clear_at = lens_to_pixels(&canvas->lens, vec2(left - FADE_WIDTH / 2, 0)).x;
    /* The arena fills the picture, with its walls just out of sight. */
    const float scale =
        1.02f * max_f(canvas->size.y / half.y, (canvas->size.x - clear_at) / half.x) / 2;
    const float eye_x = clamp_f(poster->eye_x, (middle - clear_at) / scale - half.x,
                                half.x - 4 - (canvas->size.x - middle) / scale);
    const Look look = canvas->look;
    canvas->look.numbers = false; /* They would be read as part of the menu. */
    storm_view_draw(poster->demo->view, seen, pacer_blend(&poster->demo->pacer),
                    lens_on(vec2(eye_x, 0), vec2(middle, canvas->size.y / 2), scale), clear_at,
                    clear_at + FADE_WIDTH * canvas->lens.scale);
    canvas->look = look;
}

const PosterType STORM_POSTER = {create, destroy, advance, draw};
