/* Benchmarks of the simulation alone, with no drawing. */
#include "bench/scene.h"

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

static bool set_up(Fixture *fixture, Content *content, const Setup *setup, SeatKind seat,
                   Error *error) {
    *fixture =
        (Fixture){content, content ? drive_create(&TIDE_GAME, content_tables(content, &TIDE_SCHEMA),
                                                  setup, seat, error)
                                   : NULL};
    if (!fixture->drive) content_destroy(content);
    return fixture->drive != NULL;
}

static bool set_up_crowd(Fixture *fixture, BenchCrowd crowd, Error *error) {
    return set_up(fixture, scene_crowd(crowd, error), &(Setup){.seed = 1, .players = 1}, SEAT_IDLE,
                  error);
}

static bool tear_down(Fixture *fixture) {
    drive_destroy(fixture->drive);
    content_destroy(fixture->content);
    return true;
}

/* `timings` may be NULL. */
static void tick(Drive *drive, int ticks, Timings *timings) {
    for (; ticks > 0; ticks--) {
        const int64_t start = wall_nanoseconds();
        drive_tick(drive);
        drive->run->events.count = 0;
        if (timings) timings_add(timings, ms_since(start));
    }
}

static void add_crowd_readings(Run *run, Timings *ticks, BenchResults *readings) {
    const TideSnapshot *snapshot = run_snapshot(run);
    double squares = 0, motion = 0;
    for (int i = 0; i < snapshot->foes.count; i++) {
        const Pose pose = snapshot->foes.rows[i].pose;
        squares += vec2_distance_squared(pose.now, snapshot->heroes[0].pose.now);
        motion += vec2_distance(pose.was, pose.now);
    }
    readings_add(readings, "foes", snapshot->foes.count);
    readings_add(readings, "ms_per_tick", ticks->total / ticks->count);
    readings_add(readings, "p99_ms", timings_percentile(ticks, 0.99));
    readings_add(readings, "worst_ms", timings_percentile(ticks, 1));
    readings_add(readings, "spread", sqrt(squares / snapshot->foes.count));
    readings_add(readings, "motion", motion / snapshot->foes.count);
    timings_release(ticks);
}

static bool time_packed_crowd(BenchCrowd crowd, BenchResults *readings, Error *error) {
    Fixture fixture;
    crowd.disc = 15 * sqrt(crowd.foes);
    if (!set_up_crowd(&fixture, crowd, error)) return false;
    Run *run = fixture.drive->run;
    Timings ticks = {0};
    tick(fixture.drive, WARM_UP_TICKS, NULL);
    const int64_t hits_before = ((const TideSnapshot *)run_snapshot(run))->hits;
    tick(fixture.drive, TIMED_TICKS, &ticks);
    add_crowd_readings(run, &ticks, readings);
    readings_add(readings, "hits_per_tick",
                 (double)(((const TideSnapshot *)run_snapshot(run))->hits - hits_before) /
                     TIMED_TICKS);
    return tear_down(&fixture);
}

bool bench_crowd(BenchOptions options, BenchResults *readings, Error *error) {
    return time_packed_crowd((BenchCrowd){.foes = options.foes ? options.foes : DEFAULT_FOES},
                             readings, error);
}

bool bench_rules(BenchOptions options, BenchResults *readings, Error *error) {
    return time_packed_crowd(
        (BenchCrowd){.foes = options.foes ? options.foes : MANY_FOES, .with_rules = true}, readings,
        error);
}

bool bench_giants(BenchOptions options, BenchResults *readings, Error *error) {
    return time_packed_crowd(
        (BenchCrowd){.foes = options.foes ? options.foes : MANY_FOES, .giants = 50}, readings,
        error);
}

/* The foes all spawn on top of the hero. Every tick is timed, including the one that spawns
 * them. */
bool bench_pile(BenchOptions options, BenchResults *readings, Error *error) {
    Fixture fixture;
    if (!set_up_crowd(&fixture, (BenchCrowd){.foes = options.foes ? options.foes : MANY_FOES},
                      error))
        return false;
    Timings ticks = {0};
    tick(fixture.drive, 20 * 60, &ticks);
    add_crowd_readings(fixture.drive->run, &ticks, readings);
    return tear_down(&fixture);
}

bool bench_restore(BenchOptions options, BenchResults *readings, Error *error) {
    const int foes = options.foes ? options.foes : DEFAULT_FOES;
    Fixture fixture;
    if (!set_up_crowd(&fixture, (BenchCrowd){foes, .disc = 15 * sqrt(foes), .max_alive = MANY_FOES},
                      error))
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
    readings_add(readings, "foes", run_status(fixture.drive->run).foes);
    readings_add(readings, "ms", total / TIMED_TICKS);
    readings_add(readings, "bytes", (double)saved_state.size);
    bytes_release(&saved_state);
    return tear_down(&fixture);
}

/* Records the pilot playing the whole stage, then sets the fixture up to play that replay back. The
 * caller destroys the returned replay. */
static Replay *record_stage(Fixture *fixture, const char *stage, Error *error) {
    static const Game *const ONLY_TIDE[] = {&TIDE_GAME};
    const Setup setup = scene_full_shop_run(stage);
    if (!set_up(fixture, scene_of("{}", error), &setup, SEAT_PILOT, error)) return NULL;
    drive_record(fixture->drive);
    while (drive_tick(fixture->drive)) fixture->drive->run->events.count = 0;
    Replay *replay = replay_read(drive_finish_recording(fixture->drive), ONLY_TIDE, 1, error);
    drive_destroy(fixture->drive);
    fixture->drive = drive_create_playback(replay, error);
    return replay;
}

bool bench_deluge(BenchOptions options, BenchResults *readings, Error *error) {
    (void)options;
    Fixture fixture;
    Replay *replay = record_stage(&fixture, "deluge", error);
    if (!replay) return false;
    Run *run = fixture.drive->run;
    Timings ticks = {0};
    while (run_status(run).outcome == OUTCOME_ALIVE) {
        const bool at_peak = run_status(run).foes >= MANY_FOES &&
                             ((const TideSnapshot *)run_snapshot(run))->run_stats.evolutions >= 6;
        tick(fixture.drive, 1, at_peak && !run_status(run).waiting ? &ticks : NULL);
    }
    readings_add(readings, "ticks", ticks.count);
    readings_add(readings, "ms_per_tick", ticks.total / max_i(ticks.count, 1));
    readings_add(readings, "p99_ms", timings_percentile(&ticks, 0.99));
    readings_add(readings, "worst_ms", timings_percentile(&ticks, 1));
    timings_release(&ticks);
    tear_down(&fixture);
    replay_destroy(replay);
    return true;
}

bool bench_seek(BenchOptions options, BenchResults *readings, Error *error) {
    (void)options;
    Fixture fixture;
    Replay *replay = record_stage(&fixture, "marsh", error);
    if (!replay) return false;
    const int64_t began = wall_nanoseconds();
    SeekIndex *index = seek_index_create(replay, SEEK_INDEX_MAX_BYTES);
    for (; !index->done; seek_index_publish(index)) seek_index_advance(index);
    readings_add(readings, "survey_ms", ms_since(began));
    readings_add(readings, "megabytes", (double)index->bytes / (1 << 20));
    Timings seeks = {0};
    Random random = {1};
    for (int seek = 0; seek < 500; seek++) {
        const int goal = random_below(&random, (int)index->reached.ticks);
        const int64_t start = wall_nanoseconds();
        seek_index_approach(index, fixture.drive, moment_of_tick(goal));
        tick(fixture.drive, goal - (int)run_status(fixture.drive->run).clock.ticks, NULL);
        timings_add(&seeks, ms_since(start));
    }
    readings_add(readings, "ms_per_seek", seeks.total / seeks.count);
    readings_add(readings, "worst_ms", timings_percentile(&seeks, 1));
    timings_release(&seeks);
    seek_index_destroy(index);
    tear_down(&fixture);
    replay_destroy(replay);
    return true;
}
