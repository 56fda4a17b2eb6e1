/* The benchmark of the waits before play: for the title screen, and for a run's first frame. */
#include "bench/benchmarks.h"

#include "bench/scene.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "platform/wall_clock.h"
#include "screens/registry.h"
#include "screens/screens.h"

/* How long a quick player looks at a screen before pressing on. */
enum { FRAMES_A_SECOND = 60, FRAMES_ON_A_SCREEN = 60 };

/* Opens the window as the game does. Its sound goes to no device, and its frames are built but not
 * sent to the renderer. */
static App *open_audible(Content *content, BenchOptions options, Error *error) {
    App *app = open_hidden(content, options, error);
    if (!app) return NULL;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio_destroy(app->ui.audio);
    app->ui.audio = audio_create(&app->content->assets, true);
    app->ui.canvas->renderer = NULL;
    app_preload(app);
    return app;
}

/* Runs a frame, and returns the milliseconds from `start` to its end. */
static double finish_frame(App *app, int64_t start) {
    app_update(app, 1000000000 / FRAMES_A_SECOND);
    app_render(app);
    return ms_since(start);
}

static void look_at_screen(App *app) {
    FrameLimiter limiter = {0};
    for (int frame = 0; frame < FRAMES_ON_A_SCREEN; frame++) {
        finish_frame(app, 0);
        frame_limiter_wait(&limiter, ACTIVITY_PLAY, FRAMES_A_SECOND);
    }
}

/* Everything from the press to the run's first picture happens in one frame. */
static bool time_first_frame(App *app, const GameUi *game_ui, double *ms, Error *error) {
    const int64_t start = wall_nanoseconds();
    if (!open_run(app, &(Launch){game_ui, .setup = {.seed = 1, .players = 1}}, error)) return false;
    *ms = finish_frame(app, start);
    return true;
}

typedef struct StartTimes {
    double title_ms, start_ms, play_ms;
} StartTimes;

static bool time_through_menus(const GameUi *game_ui, BenchOptions options, StartTimes *times,
                               Error *error) {
    App *app = open_audible(scene_of("{}", error), options, error);
    if (!app) return false;
    const int64_t opened = wall_nanoseconds();
    open_title(app);
    times->title_ms = finish_frame(app, opened);
    look_at_screen(app);
    replace_screens(app, game_ui->menus[0]);
    look_at_screen(app);
    const bool timed = time_first_frame(app, game_ui, &times->start_ms, error);
    app_destroy(app);
    return timed;
}

/* The `play` command skips the menus, so nothing is ready yet. */
static bool time_directly(const GameUi *game_ui, BenchOptions options, StartTimes *times,
                          Error *error) {
    App *app = open_audible(scene_of("{}", error), options, error);
    if (!app) return false;
    const bool timed = time_first_frame(app, game_ui, &times->play_ms, error);
    app_destroy(app);
    return timed;
}

bool bench_start(BenchOptions options, BenchResults *results, Error *error) {
    static const char *const NAMES[GAME_COUNT][2] = {{"tide_start_ms", "tide_play_ms"},
                                                     {"storm_start_ms", "storm_play_ms"}};
    for (int game = 0; game < GAME_COUNT; game++) {
        StartTimes times;
        if (!time_through_menus(GAME_UIS[game], options, &times, error) ||
            !time_directly(GAME_UIS[game], options, &times, error))
            return false;
        if (game == 0) results_add(results, "title_ms", times.title_ms);
        results_add(results, NAMES[game][0], times.start_ms);
        results_add(results, NAMES[game][1], times.play_ms);
    }
    return true;
}
