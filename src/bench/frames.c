/* Benchmarks of per-frame work: drawing, visual effects, and the frames of a whole run. */
#include "bench/scene.h"

#include "app/preferences.h"
#include "driver/savestate.h"
#include "platform/wall_clock.h"
#include "render/sparks.h"
#include "screens/screens.h"
#include "screens/tide/game_ui.h"
#include "session/fast_forward.h"
#include "tide/snapshot.h"
#include "views/storm/lattice.h"

enum { FRAME_NANOSECONDS = 16666667 };

/* Takes ownership of the content, even on failure. */
static App *open_hidden(Content *content, Quality quality, Error *error) {
    App *app = content
                   ? app_create(content, placement_of_size(PAGE_WIDTH, PAGE_HEIGHT), false, error)
                   : NULL;
    if (!app) return NULL;
    preferences_set(app, SETTING_QUALITY, (int)quality);
    preferences_set(app, SETTING_VSYNC, 0);
    return app;
}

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

/* Returns the mean milliseconds to update the view and draw a frame, not counting the tick. It
 * stops after `max` frames, or once it has measured 1.5 seconds and at least 3 frames. */
static double time_frames(App *app, Session *session, void (*draw)(App *app), int max) {
    double total = 0;
    int frames = 0;
    for (draw(app); frames < max && (frames < 3 || total < 1500); frames++) {
        session_tick(session);
        const int64_t start = wall_nanoseconds();
        session_feed_view(session, false);
        session->launch.game_ui->view->advance(session->view, session_snapshot(session), 1.0f / 60);
        draw(app);
        total += ms_since(start);
    }
    return total / frames;
}

bool bench_draw(BenchOptions options, BenchResults *readings, Error *error) {
    const int foes = options.foes ? options.foes : 2328;
    /* Once it has packed together, a crowd of N foes has a radius of about 10.5 * sqrt(N). */
    const double disc = 11 * sqrt(foes);
    App *app = open_hidden(
        scene_crowd((BenchCrowd){foes, .disc = disc, .zoom_out = disc / 400, .unarmed = true},
                    error),
        options.quality, error);
    Session *session = app ? open_run(app,
                                      &(Launch){&TIDE_UI,
                                                {.seed = 1, .players = 1},
                                                .first_seat = SEAT_IDLE,
                                                .demo = true},
                                      error)
                           : NULL;
    if (session) {
        SDL_RendererInfo renderer;
        fast_forward_to(session, 5, NULL);
        app_update(app, 0);
        app->ui.canvas->renderer = NULL;
        const double build_ms = time_frames(app, session, app_render, 400);
        app->ui.canvas->renderer = app->desktop.renderer;
        const double frame_ms = time_frames(app, session, draw_whole_frame, 60);
        readings_add(readings, "foes", count_in_view(session_snapshot(session)));
        readings_add(readings, "sprites", app->ui.canvas->pool.quads_drawn);
        readings_add(readings, "build_ms", build_ms);
        readings_add(readings, "draw_calls", app->ui.canvas->pool.draw_calls);
        readings_add(readings, "frame_ms", frame_ms);
        SDL_GetRendererInfo(app->desktop.renderer, &renderer);
        readings->renderer = short_string("%s", renderer.name);
    }
    if (app) app_destroy(app);
    return session != NULL;
}

/* Every ten seconds, the frame also writes a savestate to memory, which is the main thread's share
 * of an autosave. */
static double time_real_frame(App *app, Session *session, int frame) {
    const int64_t start = wall_nanoseconds();
    app_update(app, FRAME_NANOSECONDS);
    app_render(app);
    Bytes savestate = {0};
    if (frame % 600 == 599) savestate_write(session->drive->run, &savestate);
    const double ms = ms_since(start);
    bytes_release(&savestate);
    return ms;
}

static bool time_whole_run(const char *stage, BenchOptions options, BenchResults *readings,
                           Error *error) {
    App *app = open_hidden(scene_of("{}", error), options.quality, error);
    Launch launch = {&TIDE_UI, scene_full_shop_run(stage), .first_seat = SEAT_PILOT};
    Session *session = app ? open_run(app, &launch, error) : NULL;
    if (session) {
        Timings frames = {0};
        double worst = 0, worst_at = 0;
        app->ui.canvas->renderer = NULL;
        time_real_frame(app, session, 0); /* The first frame counts as loading. */
        while (!session->over) {
            timings_add(&frames, time_real_frame(app, session, frames.count));
            if (frames.ms[frames.count - 1] <= worst) continue;
            worst = frames.ms[frames.count - 1];
            worst_at = time_to_seconds(session_status(session).clock.now);
        }
        readings_add(readings, "frames", frames.count);
        readings_add(readings, "median_ms", timings_percentile(&frames, 0.5));
        readings_add(readings, "p99_ms", timings_percentile(&frames, 0.99));
        readings_add(readings, "worst_ms", worst);
        readings_add(readings, "worst_at_seconds", worst_at);
        timings_release(&frames);
    }
    if (app) app_destroy(app);
    return session != NULL;
}

bool bench_marsh_run(BenchOptions options, BenchResults *readings, Error *error) {
    return time_whole_run("marsh", options, readings, error);
}

bool bench_deluge_run(BenchOptions options, BenchResults *readings, Error *error) {
    return time_whole_run("deluge", options, readings, error);
}

bool bench_storm(BenchOptions options, BenchResults *readings, Error *error) {
    enum { SPARKS = 100000, WARM_UP_FRAMES = 120, FRAMES = 600 };
    (void)options;
    Content *content = scene_of("{}", error);
    if (!content) return false;
    const StormRules *rules =
        &((const StormTables *)content_tables(content, &STORM_SCHEMA).rows)->rules;
    LatticeRules fine = rules->lattice;
    fine.columns = 299;
    fine.rows = 199;
    Arena arena = {0};
    Lattice lattice;
    Sparks sparks;
    lattice_init(&lattice, &arena, fine, storm_half_arena(rules));
    sparks_init(&sparks, &arena, SPARKS, 2.1f, 0.085f);
    double total = 0;
    for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
        const Vec2 place = random_in_disc(&sparks.random, lattice.half.y);
        sparks_spray(
            &sparks,
            (Spray){.place = place, .count = SPARKS, .speed = 500, .seconds = 1.5f, .width = 2});
        const int64_t start = wall_nanoseconds();
        lattice_blast(&lattice, place, 100, 240);
        lattice_advance(&lattice, 2.0f / LATTICE_HZ);
        sparks_advance(&sparks, 1.0f / 60);
        if (frame >= 0) total += ms_since(start);
    }
    readings_add(readings, "nodes", lattice.across * lattice.up);
    readings_add(readings, "sparks", SPARKS);
    readings_add(readings, "ms_per_frame", total / FRAMES);
    arena_release(&arena);
    content_destroy(content);
    return true;
}
