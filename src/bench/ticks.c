/* The benchmarks of the rules alone. */
#include "bench/scene.h"

#include "driver/seek_index.h"
#include "platform/wall_clock.h"
#include "tide/snapshot.h"
#include "tide/tide.h"

enum { SETTLING_TICKS = 600, TIMED_TICKS = 600, MANY_FOES = 20000, DEFAULT_FOES = 2000 };

/* Owns both. */
typedef struct Stand {
    Content *content;
    Drive *drive;
} Stand;

static bool set_up(Stand *stand, Content *content, const Setup *setup, SeatKind seat,
                   Error *error) {
    *stand =
        (Stand){content, content ? drive_create(&TIDE_GAME, content_tables(content, &TIDE_SCHEMA),
                                                setup, seat, error)
                                 : NULL};
    if (!stand->drive) content_destroy(content);
    return stand->drive != NULL;
}

static bool set_up_throng(Stand *stand, BenchCrowd crowd, Error *error) {
    return set_up(stand, scene_crowd(crowd, error), &(Setup){.seed = 1, .players = 1}, SEAT_IDLE,
                  error);
}

static bool take_down(Stand *stand) {
    drive_destroy(stand->drive);
    content_destroy(stand->content);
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

static void read_crowd(Run *run, Timings *ticks, Readings *readings) {
    const TideSnapshot *seen = run_snapshot(run);
    double squares = 0, motion = 0;
    for (int i = 0; i < seen->foes.count; i++) {
        const Pose pose = seen->foes.rows[i].pose;
        squares += vec2_distance_squared(pose.now, seen->heroes[0].pose.now);
        motion += vec2_distance(pose.was, pose.now);
    }
    readings_add(readings, "foes", seen->foes.count);
    readings_add(readings, "ms_per_tick", ticks->total / ticks->count);
    readings_add(readings, "p99_ms", timings_within(ticks, 0.99));
    readings_add(readings, "worst_ms", timings_within(ticks, 1));
    readings_add(readings, "spread", sqrt(squares / seen->foes.count));
    readings_add(readings, "motion", motion / seen->foes.count);
    timings_release(ticks);
}

static bool time_settled(int foes, int giants, Readings *readings, Error *error) {
    Stand stand;
    if (!set_up_throng(&stand, (BenchCrowd){foes, giants, .disc = 15 * sqrt(foes)}, error))
        return false;
    Run *run = stand.drive->run;
    Timings ticks = {0};
    tick(stand.drive, SETTLING_TICKS, NULL);
    const int64_t hits_before = ((const TideSnapshot *)run_snapshot(run))->hits;
    tick(stand.drive, TIMED_TICKS, &ticks);
    read_crowd(run, &ticks, readings);
    readings_add(readings, "hits_per_tick",
                 (double)(((const TideSnapshot *)run_snapshot(run))->hits - hits_before) /
                     TIMED_TICKS);
    return take_down(&stand);
}

bool bench_crowd(BenchOptions options, Readings *readings, Error *error) {
    return time_settled(options.foes ? options.foes : DEFAULT_FOES, 0, readings, error);
}

bool bench_giants(BenchOptions options, Readings *readings, Error *error) {
    return time_settled(options.foes ? options.foes : MANY_FOES, 50, readings, error);
}

/* Every tick counts, the one that drops them too. */
bool bench_pile(BenchOptions options, Readings *readings, Error *error) {
    Stand stand;
    if (!set_up_throng(&stand, (BenchCrowd){.foes = options.foes ? options.foes : MANY_FOES},
                       error))
        return false;
    Timings ticks = {0};
    tick(stand.drive, 20 * 60, &ticks);
    read_crowd(stand.drive->run, &ticks, readings);
    return take_down(&stand);
}

bool bench_restore(BenchOptions options, Readings *readings, Error *error) {
    const int foes = options.foes ? options.foes : DEFAULT_FOES;
    Stand stand;
    if (!set_up_throng(&stand, (BenchCrowd){foes, .disc = 15 * sqrt(foes), .max_alive = MANY_FOES},
                       error))
        return false;
    Bytes image = {0};
    double total = 0;
    tick(stand.drive, SETTLING_TICKS, NULL);
    for (int round = 0; round < TIMED_TICKS; round++) {
        tick(stand.drive, 1, NULL);
        const int64_t start = wall_nanoseconds();
        run_save(stand.drive->run, &image);
        run_restore(stand.drive->run, &image);
        total += ms_since(start);
    }
    readings_add(readings, "foes", run_status(stand.drive->run).foes);
    readings_add(readings, "ms", total / TIMED_TICKS);
    readings_add(readings, "bytes", (double)image.size);
    bytes_release(&image);
    return take_down(&stand);
}

/* Has the pilot play the stage through, and turns the stand to its replay, which the caller
 * destroys. */
static Replay *record_stage(Stand *stand, const char *stage, Error *error) {
    static const Game *const ONLY_TIDE[] = {&TIDE_GAME};
    const Setup setup = scene_full_shop_run(stage);
    if (!set_up(stand, scene_of("{}", error), &setup, SEAT_PILOT, error)) return NULL;
    drive_record(stand->drive);
    while (drive_tick(stand->drive)) stand->drive->run->events.count = 0;
    Replay *replay = replay_read(drive_finish_recording(stand->drive), ONLY_TIDE, 1, error);
    drive_destroy(stand->drive);
    stand->drive = drive_create_playback(replay, error);
    return replay;
}

bool bench_deluge(BenchOptions options, Readings *readings, Error *error) {
    (void)options;
    Stand stand;
    Replay *replay = record_stage(&stand, "deluge", error);
    if (!replay) return false;
    Run *run = stand.drive->run;
    Timings ticks = {0};
    while (run_status(run).outcome == OUTCOME_ALIVE) {
        const bool at_height = run_status(run).foes >= MANY_FOES &&
                               ((const TideSnapshot *)run_snapshot(run))->run_stats.evolutions >= 6;
        tick(stand.drive, 1, at_height && !run_status(run).waiting ? &ticks : NULL);
    }
    readings_add(readings, "ticks", ticks.count);
    readings_add(readings, "ms_per_tick", ticks.total / max_i(ticks.count, 1));
    readings_add(readings, "p99_ms", timings_within(&ticks, 0.99));
    readings_add(readings, "worst_ms", timings_within(&ticks, 1));
    timings_release(&ticks);
    take_down(&stand);
    replay_destroy(replay);
    return true;
}

bool bench_seek(BenchOptions options, Readings *readings, Error *error) {
    (void)options;
    Stand stand;
    Replay *replay = record_stage(&stand, "marsh", error);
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
        seek_index_approach(index, stand.drive, moment_of_tick(goal));
        tick(stand.drive, goal - (int)run_status(stand.drive->run).clock.ticks, NULL);
        timings_add(&seeks, ms_since(start));
    }
    readings_add(readings, "ms_per_seek", seeks.total / seeks.count);
    readings_add(readings, "worst_ms", timings_within(&seeks, 1));
    timings_release(&seeks);
    seek_index_destroy(index);
    take_down(&stand);
    replay_destroy(replay);
    return true;
}
