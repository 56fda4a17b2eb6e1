/* Every number of threads gives the same run. `make test-threads` runs these under ThreadSanitizer.
 */
#include "support/loading.h"

#include <SDL.h>
#include <stdatomic.h>

#include "platform/thread_pool.h"
#include "profile/replay_file.h"
#include "screens/registry.h"
#include "tide/snapshot.h"

/* Wraps a pool, and counts what passes through it. */
typedef struct Spy {
    ParallelFor pool;
    SDL_threadID caller;
    ParallelJob *job;
    void *context;
    int loops, most_jobs;
    atomic_int jobs_elsewhere;
} Spy;

static void spy_on_job(void *context, int number) {
    Spy *spy = context;
    if (SDL_ThreadID() != spy->caller) atomic_fetch_add(&spy->jobs_elsewhere, 1);
    spy->job(spy->context, number);
}

static void spy_on_loop(void *state, int count, ParallelJob *job, void *context) {
    Spy *spy = state;
    spy->job = job;
    spy->context = context;
    spy->loops++;
    spy->most_jobs = max_i(spy->most_jobs, count);
    parallel_jobs(&spy->pool, count, spy_on_job, spy);
}

static void release_spy(void *spy) {
    thread_pool_destroy(((Spy *)spy)->pool);
}

static Spy *spy_on(Run *run, int threads) {
    Spy *spy = test_defer(release_spy, ARENA_NEW(test_arena(), Spy));
    spy->pool = thread_pool_create(threads);
    spy->caller = SDL_ThreadID();
    run->parallel = (ParallelFor){spy_on_loop, spy, threads};
    return spy;
}

/* The most foes that each mechanic had hold of at once. */
typedef struct Seen {
    int foes, swelling, crushed, burning, conducting, surging, in_body;
} Seen;

static void look_at_crowd(Run *run, Seen *most) {
    const TideSnapshot *snapshot = run_snapshot(run);
    Seen now = {.foes = snapshot->foes.count};
    for (int i = 0; i < snapshot->foes.count; i++) {
        const CrowdLook look = snapshot->foes.rows[i].crowd;
        now.swelling += look.swell > 20;
        now.crushed += look.pressure > CRUSHING && !look.in_body;
        now.burning += look.is_spreading;
        now.conducting += look.is_conducting;
        now.surging += look.in_surge;
        now.in_body += look.in_body;
    }
    *most = (Seen){max_i(most->foes, now.foes),
                   max_i(most->swelling, now.swelling),
                   max_i(most->crushed, now.crushed),
                   max_i(most->burning, now.burning),
                   max_i(most->conducting, now.conducting),
                   max_i(most->surging, now.surging),
                   max_i(most->in_body, now.in_body)};
}

static uint64_t play_the_crowd(const Replay *replay, int threads) {
    Error error;
    Drive *drive = drive_create_playback(replay, &error);
    const Spy *spy = spy_on(drive->run, threads);
    Seen seen = {0};
    for (int tick = 0; drive_tick(drive); tick++) {
        drive->run->events.count = 0;
        if (tick % 10 == 0) look_at_crowd(drive->run, &seen);
    }
    assert_string_equal(drive->playback.fault.message, "");
    assert_true(seen.foes >= 50000 && seen.swelling > 1000 && seen.crushed > 100);
    assert_true(seen.burning > 100 && seen.conducting > 100);
    assert_true(seen.surging > 100 && seen.in_body > 100);
    if (threads > 1) {
        assert_true(spy->loops > 8 * 120 && spy->most_jobs >= threads);
        assert_true(atomic_load(&spy->jobs_elsewhere) > 0);
    } else {
        assert_int_equal(spy->loops, 0);
    }
    const uint64_t hash = run_hash(drive->run);
    drive_destroy(drive);
    return hash;
}

static void a_crowd_with_every_mechanic_has_one_hash_on_any_number_of_threads(void **state) {
    static const int THREADS[] = {2, 3, 8};
    Error error;
    Replay *replay = replay_load(corpus_path("tide-crowd.replay"), GAMES, GAME_COUNT, &error);
    assert_non_null(replay);
    const uint64_t alone = play_the_crowd(replay, 1);
    for (int i = 0; i < COUNT_OF(THREADS); i++)
        assert_true(play_the_crowd(replay, THREADS[i]) == alone);
    replay_destroy(replay);
}

static void a_small_crowd_never_uses_the_pool(void **state) {
    Drive *drive = start_drive(GAMES[0], content_tables(shipped_content("{}"), GAMES[0]->schema),
                               (Setup){.seed = 1, .players = 1}, SEAT_PILOT);
    const Spy *spy = spy_on(drive->run, 8);
    drive_until(drive, 10);
    assert_true(run_status(drive->run).foes > 0);
    assert_int_equal(spy->loops, 0);
}

static void count_job(void *counts, int number) {
    ((int *)counts)[number]++;
}

static void a_pool_does_each_job_once_whether_its_threads_are_awake_or_asleep(void **state) {
    enum { JOBS = 13, ROUNDS = 300 };
    const ParallelFor pool = thread_pool_create(4);
    int counts[JOBS] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        parallel_jobs(&pool, JOBS, count_job, counts);
        if (round % 30 == 0) SDL_Delay(2);
    }
    thread_pool_destroy(pool);
    for (int i = 0; i < JOBS; i++) assert_int_equal(counts[i], ROUNDS);
}

RUN_TESTS(TEST(a_crowd_with_every_mechanic_has_one_hash_on_any_number_of_threads),
          TEST(a_small_crowd_never_uses_the_pool),
          TEST(a_pool_does_each_job_once_whether_its_threads_are_awake_or_asleep))
