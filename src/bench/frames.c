/* Benchmarks of per-frame work: visual effects, and the frames of a whole run. */
#include "bench/benchmarks.h"

#include "bench/frozen.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "driver/savestate.h"
#include "platform/wall_clock.h"
#include "render/sparks.h"
#include "screens/registry.h"
#include "screens/screens.h"
#include "screens/tide/game_ui.h"
#include "session/fast_forward.h"
#include "views/storm/lattice.h"

enum { FRAME_NANOSECONDS = 16666667 };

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

/* Returns the longest frame from the end of the run to the first that shows its results. */
static double time_ending(App *app, Session *session) {
    double worst = 0;
    while (scenes_top(&app->scenes)->type != &RESULTS_SCREEN)
        worst = fmax(worst, time_real_frame(app, session, 0));
    return worst;
}

/* Only the frames with at least `foes` alive count. */
static bool time_session(Session *session, int foes, BenchResults *results, Error *error) {
    App *app = session->app;
    Timings frames = {0};
    double worst = 0, worst_at = 0;
    app->ui.canvas->renderer = NULL;
    time_real_frame(app, session, 0); /* The first frame counts as loading. */
    for (int frame = 0; !session->over; frame++) {
        const double ms = time_real_frame(app, session, frame);
        if (session_status(session).foes < foes) continue;
        timings_add(&frames, ms);
        if (ms <= worst) continue;
        worst = ms;
        worst_at = time_to_seconds(session_status(session).clock.now);
    }
    if (!timings_require(&frames, "frames", error)) return false;
    results_add(results, "frames", frames.count);
    results_add(results, "median_ms", timings_percentile(&frames, 0.5));
    results_add(results, "p99_ms", timings_percentile(&frames, 0.99));
    results_add(results, "worst_ms", worst);
    results_add(results, "worst_at_seconds", worst_at);
    results_add(results, "results_ms", time_ending(app, session));
    timings_release(&frames);
    return true;
}

/* The run is live, with its drafts and its recording, and only its inputs come from the replay. */
static bool time_whole_run(const char *name, BenchOptions options, BenchResults *results,
                           Error *error) {
    Replay *replay = frozen_replay(name, error);
    if (!replay) return false;
    InputLog inputs = frozen_inputs(replay);
    App *app = open_hidden(scene_of("{}", error), options, error);
    if (app) app_preload(app);
    const Launch launch = {game_ui_of(replay->game), replay->setup, .first_seat = SEAT_PILOT};
    Session *session = app ? open_run(app, &launch, error) : NULL;
    if (session) session->drive->input_log = &inputs;
    const bool timed = session && time_session(session, 0, results, error);
    if (app) app_destroy(app);
    input_log_release(&inputs);
    replay_destroy(replay);
    return timed;
}

bool bench_marsh_run(BenchOptions options, BenchResults *results, Error *error) {
    return time_whole_run("marsh", options, results, error);
}

bool bench_deluge_run(BenchOptions options, BenchResults *results, Error *error) {
    return time_whole_run("deluge", options, results, error);
}

/* The frames before the crowd is near its height do not count, so they are not drawn. */
static void skip_to_the_flood(Session *session) {
    enum { STRIDE_SECONDS = 10 };
    for (int seconds = STRIDE_SECONDS;
         !session->over && session_status(session).foes < FLOOD_FOES / 2; seconds += STRIDE_SECONDS)
        fast_forward_to(session, seconds, NULL);
}

/* The shipped stage has no frozen replay, so the pilot plays it, and its thinking is timed too. */
bool bench_flood_run(BenchOptions options, BenchResults *results, Error *error) {
    App *app = open_hidden(scene_shipped(error), options, error);
    if (!app) return false;
    app_preload(app);
    Arena arena = {0};
    Launch launch = {&TIDE_UI, {.seed = 1, .players = 1}, .first_seat = SEAT_PILOT};
    setup_set(&launch.setup, &arena, "stage", "flood");
    setup_set(&launch.setup, &arena, "shop", "full");
    Session *session = open_run(app, &launch, error);
    if (session) skip_to_the_flood(session);
    const bool timed = session && time_session(session, FLOOD_FOES, results, error);
    app_destroy(app);
    arena_release(&arena);
    return timed;
}

bool bench_storm_run(BenchOptions options, BenchResults *results, Error *error) {
    return time_whole_run("storm", options, results, error);
}

bool bench_storm(BenchOptions options, BenchResults *results, Error *error) {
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
    results_add(results, "nodes", lattice.across * lattice.up);
    results_add(results, "sparks", SPARKS);
    results_add(results, "ms_per_frame", total / FRAMES);
    arena_release(&arena);
    content_destroy(content);
    return true;
}
