/* The benchmark of drawing a settled crowd that is all in view. */
#include "bench/scene.h"

#include "bench/window.h"
#include "platform/wall_clock.h"
#include "screens/screens.h"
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
