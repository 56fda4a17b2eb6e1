/* Determinism tests that every game must pass. */
#include "support/loading.h"

#include "screens/registry.h"
#include "tables/dump.h"

/* Uses the abbey stage, which has the most kinds of state because it adds a flow field. */
static Drive *piloted(const Game *game, uint64_t seed, int players) {
    return start_drive(
        game,
        content_tables(shipped_content(json("{'tide': {'rules': {'first_stage': 'abbey'}}}")),
                       game->schema),
        (Setup){.seed = seed, .players = players}, SEAT_PILOT);
}

static uint64_t hash_after(Drive *drive, double seconds) {
    drive_until(drive, seconds);
    return run_hash(drive->run);
}

static uint64_t hash_after_ticks(Drive *drive, int ticks) {
    for (; ticks > 0 && drive_tick(drive); ticks--) drive->run->events.count = 0;
    return run_hash(drive->run);
}

static void nothing_leaks_from_one_run_to_the_next(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const uint64_t first = hash_after(piloted(GAMES[game], 1, 1), 30);
        assert_true(hash_after(piloted(GAMES[game], 2, 1), 30) != first);
        assert_true(hash_after(piloted(GAMES[game], 1, 1), 30) == first);
    }
}

static void release_run(void *run) {
    run_destroy(run);
}

static void every_vector_width_gives_the_same_run(void **state) {
    skip_in_brief_run();
    for (int game = 0; game < GAME_COUNT; game++) {
        Drive *drive = piloted(GAMES[game], 5, MAX_PLAYERS);
        drive_record(drive);
        const uint64_t hash = hash_after(drive, 320);
        Error error;
        Replay *replay = replay_read(drive_finish_recording(drive), GAMES, GAME_COUNT, &error);
        for (SimdLevel simd = SIMD_PLAIN; simd <= simd_widest(); simd++) {
            Run *run = test_defer(release_run, run_create(GAMES[game], drive->run->tables,
                                                          &replay->setup, simd, &error));
            Playback playback = playback_begin(replay);
            while (playback_tick(&playback, run)) run->events.count = 0;
            assert_string_equal(playback.fault.message, "");
            assert_true(run_hash(run) == hash);
        }
        replay_destroy(replay);
    }
}

/* The saved state is restored both into the same run after it has moved on, and into a twin run
 * that has not reached that tick. */
static void a_run_saved_at_any_tick_and_restored_goes_on_as_it_did(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Drive *drive = piloted(GAMES[game], 3, 2), *twin = piloted(GAMES[game], 3, 2);
        Random random = {8};
        Bytes image = {0};
        for (int round = 0; round < 40; round++) {
            hash_after_ticks(drive, random_below(&random, 700));
            run_save(drive->run, &image);
            memcpy(twin->seats, drive->seats, sizeof drive->seats);
            const int ticks = 1 + random_below(&random, 300);
            const uint64_t hash = hash_after_ticks(drive, ticks);
            memcpy(drive->seats, twin->seats, sizeof drive->seats);
            run_restore(drive->run, &image);
            run_restore(twin->run, &image);
            assert_true(hash_after_ticks(drive, ticks) == hash &&
                        hash_after_ticks(twin, ticks) == hash);
        }
        assert_true(run_status(drive->run).clock.now > 200 * (GameTime)SECOND);
        bytes_release(&image);
    }
}

static void taking_snapshots_does_not_change_a_run(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Drive *watched = piloted(GAMES[game], 4, 1);
        while (run_status(watched->run).clock.now < 40 * (GameTime)SECOND && drive_tick(watched))
            run_snapshot(watched->run);
        assert_true(hash_after(piloted(GAMES[game], 4, 1), 40) == run_hash(watched->run));
    }
}

static void the_shipped_tables_are_listed_as_standard(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        const uint64_t hash =
            tables_hash(content_tables(shipped_content("{}"), GAMES[game]->schema));
        const bool listed = tables_are_standard(GAMES[game], hash);
        if (!listed)
            print_error("STANDARD_TABLES of %s lacks 0x%016llxu\n", GAMES[game]->name,
                        (unsigned long long)hash);
        assert_true(listed);
    }
}

RUN_TESTS(TEST(nothing_leaks_from_one_run_to_the_next), TEST(every_vector_width_gives_the_same_run),
          TEST(a_run_saved_at_any_tick_and_restored_goes_on_as_it_did),
          TEST(taking_snapshots_does_not_change_a_run),
          TEST(the_shipped_tables_are_listed_as_standard))
