/* The benchmarks of drawing a crowd that is all in view. */
#include "bench/benchmarks.h"

#include "app/preferences.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "platform/wall_clock.h"
#include "screens/screens.h"
#include "screens/storm/game_ui.h"
#include "screens/tide/game_ui.h"
#include "session/fast_forward.h"
#include "tide/snapshot.h"

/* Reading a pixel back blocks until the renderer has finished the frame. */
static void draw_whole_frame(App *app) {
    Uint32 pixel;
    app_render(app);
    SDL_RenderReadPixels(app->desktop.renderer, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888,
                         &pixel, sizeof pixel);
}

static int count_in_view(const TideSnapshot *snapshot) {
    int count = 0;
    for (int i = 0; i < snapshot->foes.count; i++) {
        const Vec2 off = vec2_sub(snapshot->foes.rows[i].pose.now, snapshot->centre.now);
        count += fabsf(off.x) < snapshot->half_view.x && fabsf(off.y) < snapshot->half_view.y;
    }
    return count;
}

/* Milliseconds for one frame. `draw` covers the view's update and the drawing, and includes
 * `submit`. */
typedef struct FrameTimes {
    double tick, draw, submit;
} FrameTimes;

static FrameTimes time_frame(App *app, Session *session, void (*draw)(App *app)) {
    int64_t start = wall_nanoseconds();
    session_tick(session);
    FrameTimes times = {.tick = ms_since(start)};
    start = wall_nanoseconds();
    session_feed_view(session, false);
    session->launch.game_ui->view->advance(session->view, session_snapshot(session), 1.0f / 60);
    draw(app);
    times.draw = ms_since(start);
    times.submit = (double)app->ui.canvas->pool.submit_nanoseconds / 1e6;
    return times;
}

/* Returns the mean times. It stops after `max` frames, or once it has measured 1.5 seconds of
 * drawing and at least 3 frames. */
static FrameTimes time_frames(App *app, Session *session, void (*draw)(App *app), int max) {
    FrameTimes total = {0};
    int frames = 0;
    for (draw(app); frames < max && (frames < 3 || total.draw < 1500); frames++) {
        const FrameTimes times = time_frame(app, session, draw);
        total.tick += times.tick, total.draw += times.draw, total.submit += times.submit;
    }
    return (FrameTimes){total.tick / frames, total.draw / frames, total.submit / frames};
}

/* Feeds whole frames to the quality `auto`, until it has kept one level for two seconds. */
static void settle_quality(App *app, Session *session) {
    enum { MAX_FRAMES = 2000 };
    for (int i = 0; i < MAX_FRAMES && app->auto_quality.level_seconds < 2; i++) {
        const FrameTimes times = time_frame(app, session, draw_whole_frame);
        preferences_adapt_quality(app, (FrameCost){.update_ms = (float)times.tick,
                                                   .render_ms = (float)times.draw,
                                                   .budget_ms = auto_quality_budget(0, 0),
                                                   .sprites = app->ui.canvas->pool.quads_drawn});
    }
}

static void time_drawing(App *app, Session *session, BenchOptions options, BenchResults *results) {
    SDL_RendererInfo renderer;
    app_update(app, 0);
    if (options.quality == QUALITY_AUTO) settle_quality(app, session);
    app->ui.canvas->renderer = NULL;
    const FrameTimes built = time_frames(app, session, app_render, 400);
    app->ui.canvas->renderer = app->desktop.renderer;
    const FrameTimes whole = time_frames(app, session, draw_whole_frame, 60);
    results_add(results, "foes",
                session->launch.game_ui == &TIDE_UI ? count_in_view(session_snapshot(session))
                                                    : session_status(session).foes);
    results_add(results, "sprites", app->ui.canvas->pool.quads_drawn);
    results_add(results, "tick_ms", built.tick);
    results_add(results, "build_ms", built.draw);
    results_add(results, "submit_ms", whole.submit);
    results_add(results, "draw_calls", app->ui.canvas->pool.draw_calls);
    results_add(results, "frame_ms", whole.draw);
    if (options.quality == QUALITY_AUTO) {
        results_add(results, "auto_level", app->auto_quality.level);
        results_add(results, "resolution", app->ui.canvas->display.resolution);
    }
    SDL_GetRendererInfo(app->desktop.renderer, &renderer);
    results->renderer = short_string("%s", renderer.name);
}

bool bench_draw(BenchOptions options, BenchResults *results, Error *error) {
    const int foes = options.foes ? options.foes : 2328;
    /* Once it has packed together, a crowd of N foes has a radius of about 10.5 * sqrt(N). */
    const double disc = 11 * sqrt(foes);
    App *app = open_hidden(
        scene_crowd((BenchCrowd){foes, .disc = disc, .zoom_out = disc / 400, .unarmed = true},
                    error),
        options, error);
    Session *session = app ? open_run(app,
                                      &(Launch){&TIDE_UI,
                                                {.seed = 1, .players = 1},
                                                .first_seat = SEAT_IDLE,
                                                .demo = true},
                                      error)
                           : NULL;
    if (session) {
        fast_forward_to(session, 5, NULL);
        time_drawing(app, session, options, results);
    }
    if (app) app_destroy(app);
    return session != NULL;
}

/* The shipped mode has no frozen replay, so the pilot plays it, and its thinking is timed too. */
bool bench_tempest(BenchOptions options, BenchResults *results, Error *error) {
    enum { MOTES = 20000 };
    App *app = open_hidden(scene_shipped(error), options, error);
    if (!app) return false;
    const Launch launch = {
        &STORM_UI,
        {.seed = 1, .players = 1, .options = {{"mode", "tempest"}}, .option_count = 1},
        .first_seat = SEAT_PILOT,
        .demo = true};
    Session *session = open_run(app, &launch, error);
    for (int second = 1; session && !session->over && session_status(session).foes < MOTES;
         second++)
        fast_forward_to(session, second, NULL);
    const bool is_ready =
        session && (!session->over || fail(error, "the swarm never reached %d motes", MOTES));
    if (is_ready) time_drawing(app, session, options, results);
    app_destroy(app);
    return is_ready;
}
