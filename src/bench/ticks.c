/* Benchmarks of the simulation alone, with no drawing. */
#include "bench/benchmarks.h"

#include "bench/frozen.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "driver/seek_index.h"
#include "platform/wall_clock.h"
#include "tide/snapshot.h"
#include "tide/tide.h"

enum { WARM_UP_TICKS = 600, TIMED_TICKS = 600, MANY_FOES = 20000, DEFAULT_FOES = 2000 };

/* Owns the content and the drive until tear_down. */
typedef struct Fixture {
    Content *content;
    Drive *drive;
} Fixture;

static bool set_up_crowd(Fixture *fixture, BenchCrowd crowd, BenchOptions options, Error *error) {
    Content *content = scene_crowd(crowd, error);
    *fixture = (Fixture){content,
                         content ? drive_create(&TIDE_GAME, content_tables(content, &TIDE_SCHEMA),
                                                &(Setup){.seed = 1, .players = 1}, SEAT_IDLE, error)
                                 : NULL};
    if (fixture->drive)
        fixture->drive->run->parallel = options.parallel;
    else
        content_destroy(content);
    return fixture->drive != NULL;
}

static void tear_down(Fixture *fixture) {
    drive_destroy(fixture->drive);
    content_destroy(fixture->content);
}

/* Stops early if the run ends. `timings` may be NULL. */
static void tick(Drive *drive, int ticks, Timings *timings) {
    for (; ticks > 0; ticks--) {
        const int64_t start = wall_nanoseconds();
        if (!drive_tick(drive)) return;
        drive->run->events.count = 0;
        if (timings) timings_add(timings, ms_since(start));
    }
}

static bool add_crowd_results(Run *run, Timings *ticks, BenchResults *results, Error *error) {
    if (!timings_require(ticks, "ticks", error)) return false;
    const TideSnapshot *snapshot = run_snapshot(run);
    double squares = 0, motion = 0;
    for (int i = 0; i < snapshot->foes.count; i++) {
        const Pose pose = snapshot->foes.rows[i].pose;
        squares += vec2_distance_squared(pose.now, snapshot->heroes[0].pose.now);
        motion += vec2_distance(pose.was, pose.now);
    }
    results_add(results, "foes", snapshot->foes.count);
    results_add(results, "ms_per_tick", ticks->total / ticks->count);
    results_add(results, "p99_ms", timings_percentile(ticks, 0.99));
    results_add(results, "worst_ms", timings_percentile(ticks, 1));
    results_add(results, "spread", sqrt(squares / snapshot->foes.count));
    results_add(results, "motion", motion / snapshot->foes.count);
    timings_release(ticks);
    return true;
}

/* These show that the mechanics were at work when the timing ended. */
static void add_water_results(const TideSnapshot *snapshot, BenchResults *results) {
    int burning = 0, squeezed = 0;
    for (int i = 0; i < snapshot->foes.count; i++) {
        burning += snapshot->foes.rows[i].crowd.is_spreading;
        squeezed += snapshot->foes.rows[i].crowd.pressure > CRUSHING;
    }
    results_add(results, "burning", burning);
    results_add(results, "being_crushed", squeezed);
}

static int64_t hits_of(Run *run) {
    return ((const TideSnapshot *)run_snapshot(run))->hits;
}

/* `crowd.foes` is the scene's usual size. */
static bool time_packed_crowd(BenchCrowd crowd, BenchOptions options, BenchResults *results,
                              Error *error) {
    Fixture fixture;
    if (options.foes) crowd.foes = options.foes;
    crowd.disc = 15 * sqrt(crowd.foes);
    if (!set_up_crowd(&fixture, crowd, options, error)) return false;
    Run *run = fixture.drive->run;
    Timings ticks = {0};
    tick(fixture.drive, WARM_UP_TICKS, NULL);
    const int64_t hits_before = hits_of(run);
    tick(fixture.drive, TIMED_TICKS, &ticks);
    const bool timed = add_crowd_results(run, &ticks, results, error);
    results_add(results, "hits_per_tick", (double)(hits_of(run) - hits_before) / TIMED_TICKS);
    tear_down(&fixture);
    return timed;
}

bool bench_crowd(BenchOptions options, BenchResults *results, Error *error) {
    return time_packed_crowd((BenchCrowd){.foes = DEFAULT_FOES}, options, results, error);
}

/* Times a crowd with the mod `more` beside a plain one. The two take turns, so that a drift in the
 * machine's speed reaches both. */
static bool time_beside_plain(int foes, const char *more, BenchOptions options,
                              BenchResults *results, Error *error) {
    enum { TURN = 30 }; /* ticks */
    BenchCrowd crowd = {foes, .disc = 15 * sqrt(foes)};
    Fixture plain, modded;
    if (!set_up_crowd(&plain, crowd, options, error)) return false;
    crowd.more = more;
    bool timed = set_up_crowd(&modded, crowd, options, error);
    if (timed) {
        Run *run = modded.drive->run;
        Timings plain_ticks = {0}, ticks = {0};
        int64_t hits_before = 0;
        for (int done = 0; done < WARM_UP_TICKS + TIMED_TICKS; done += TURN) {
            if (done == WARM_UP_TICKS) hits_before = hits_of(run);
            tick(plain.drive, TURN, done < WARM_UP_TICKS ? NULL : &plain_ticks);
            tick(modded.drive, TURN, done < WARM_UP_TICKS ? NULL : &ticks);
        }
        timed = add_crowd_results(run, &ticks, results, error);
        results_add(results, "hits_per_tick", (double)(hits_of(run) - hits_before) / TIMED_TICKS);
        if (more == WATER_MOD) add_water_results(run_snapshot(run), results);
        results_add(results, "plain_ms_per_tick", plain_ticks.total / TIMED_TICKS);
        timings_release(&plain_ticks);
        tear_down(&modded);
    }
    tear_down(&plain);
    return timed;
}

bool bench_rules(BenchOptions options, BenchResults *results, Error *error) {
    return time_beside_plain(options.foes ? options.foes : MANY_FOES, RULES_MOD, options, results,
                             error);
}

bool bench_water(BenchOptions options, BenchResults *results, Error *error) {
    return time_beside_plain(options.foes ? options.foes : FLOOD_FOES, WATER_MOD, options, results,
                             error);
}

bool bench_giants(BenchOptions options, BenchResults *results, Error *error) {
    return time_packed_crowd((BenchCrowd){MANY_FOES, .giants = 50}, options, results, error);
}

/* The foes all spawn on top of the hero. Every tick is timed, including the one that spawns
 * them. */
bool bench_pile(BenchOptions options, BenchResults *results, Error *error) {
    Fixture fixture;
    if (!set_up_crowd(&fixture, (BenchCrowd){.foes = options.foes ? options.foes : MANY_FOES},
                      options, error))
        return false;
    Timings ticks = {0};
    tick(fixture.drive, 20 * 60, &ticks);
    const bool timed = add_crowd_results(fixture.drive->run, &ticks, results, error);
    tear_down(&fixture);
    return timed;
}

/* Times the one tick in which the foes die. */
bool bench_massacre(BenchOptions options, BenchResults *results, Error *error) {
    const int foes = options.foes ? options.foes : MANY_FOES;
    Fixture fixture;
    if (!set_up_crowd(&fixture, (BenchCrowd){foes, .disc = 11 * sqrt(foes), .more = MASSACRE_MOD},
                      options, error))
        return false;
    const Run *run = fixture.drive->run;
    double ms = 0;
    for (int ticks = 0; ticks < TIMED_TICKS && !run_status(run).kills; ticks++) {
        const int64_t start = wall_nanoseconds();
        tick(fixture.drive, 1, NULL);
        ms = ms_since(start);
    }
    const int64_t deaths = run_status(run).kills;
    results_add(results, "foes", foes);
    results_add(results, "deaths", (double)deaths);
    results_add(results, "ms", ms);
    tear_down(&fixture);
    return deaths > 0 || fail(error, "nobody died, so there is nothing to report");
}

bool bench_restore(BenchOptions options, BenchResults *results, Error *error) {
    const int foes = options.foes ? options.foes : DEFAULT_FOES;
    Fixture fixture;
    if (!set_up_crowd(&fixture, (BenchCrowd){foes, .disc = 15 * sqrt(foes), .max_alive = MANY_FOES},
                      options, error))
        return false;
    Bytes saved_state = {0};
    double total = 0;
    tick(fixture.drive, WARM_UP_TICKS, NULL);
    for (int round = 0; round < TIMED_TICKS; round++) {
        tick(fixture.drive, 1, NULL);
        const int64_t start = wall_nanoseconds();
        run_save(fixture.drive->run, &saved_state);
        run_restore(fixture.drive->run, &saved_state);
        total += ms_since(start);
    }
    results_add(results, "foes", run_status(fixture.drive->run).foes);
    results_add(results, "ms", total / TIMED_TICKS);
    results_add(results, "bytes", (double)saved_state.size);
    bytes_release(&saved_state);
    tear_down(&fixture);
    return true;
}

/* Whether the deluge is at its height, with every foe alive and every weapon evolved. */
static bool is_at_peak(Run *run) {
    return run_status(run).foes >= MANY_FOES && !run_status(run).waiting &&
           ((const TideSnapshot *)run_snapshot(run))->run_stats.evolutions >= 6;
}

static bool time_peak(Drive *drive, BenchResults *results, Error *error) {
    Timings ticks = {0};
    while (!drive->playback.ended) tick(drive, 1, is_at_peak(drive->run) ? &ticks : NULL);
    const bool timed =
        (!*drive->playback.fault.message || fail(error, "%s", drive->playback.fault.message)) &&
        timings_require(&ticks, "ticks with 20,000 foes and six evolved weapons", error);
    if (timed) {
        results_add(results, "ticks", ticks.count);
        results_add(results, "ms_per_tick", ticks.total / ticks.count);
        results_add(results, "p99_ms", timings_percentile(&ticks, 0.99));
        results_add(results, "worst_ms", timings_percentile(&ticks, 1));
    }
    timings_release(&ticks);
    return timed;
}

static bool time_seeks(Drive *drive, BenchResults *results, Error *error) {
    const Replay *replay = drive_replay(drive);
    const int64_t began = wall_nanoseconds();
    SeekIndex *index = seek_index_create(replay, SEEK_INDEX_MAX_BYTES);
    for (; !index->done; seek_index_publish(index)) seek_index_advance(index);
    results_add(results, "survey_ms", ms_since(began));
    results_add(results, "megabytes", (double)index->bytes / (1 << 20));
    Timings seeks = {0};
    Random random = {1};
    for (int seek = 0; seek < 500 && index->reached.ticks > 0; seek++) {
        const int goal = random_below(&random, (int)index->reached.ticks);
        const int64_t start = wall_nanoseconds();
        seek_index_approach(index, drive, moment_of_tick(goal));
        tick(drive, goal - (int)run_status(drive->run).clock.ticks, NULL);
        timings_add(&seeks, ms_since(start));
    }
    const bool timed = timings_require(&seeks, "seeks", error);
    if (timed) {
        results_add(results, "ms_per_seek", seeks.total / seeks.count);
        results_add(results, "worst_ms", timings_percentile(&seeks, 1));
    }
    timings_release(&seeks);
    seek_index_destroy(index);
    return timed;
}

/* Calls `measure` on a playback of the frozen replay with that name. */
static bool time_playback(const char *name, bool (*measure)(Drive *, BenchResults *, Error *),
                          BenchOptions options, BenchResults *results, Error *error) {
    Replay *replay = frozen_replay(name, error);
    Drive *drive = replay ? drive_create_playback(replay, error) : NULL;
    if (drive) drive->run->parallel = options.parallel;
    const bool timed = drive && measure(drive, results, error);
    drive_destroy(drive);
    replay_destroy(replay);
    return timed;
}

bool bench_deluge(BenchOptions options, BenchResults *results, Error *error) {
    return time_playback("deluge", time_peak, options, results, error);
}

bool bench_seek(BenchOptions options, BenchResults *results, Error *error) {
    return time_playback("marsh", time_seeks, options, results, error);
}
