/* Tests seeking in a replay, taking a replay over, and resuming a run from a savestate. */
#include "support/loading.h"

#include "driver/savestate.h"
#include "driver/seek_index.h"
#include "screens/registry.h"

enum { SECONDS = 100, MAX_TICKS = SECONDS * 60 + 100 };

static void release_replay(void *replay) {
    replay_destroy(replay);
}

static void release_drive(void *drive) {
    drive_destroy(drive);
}

static void release_index(void *index) {
    seek_index_destroy(index);
}

static const Replay *read_back(const Bytes *file) {
    Error error;
    return test_defer(release_replay, replay_read(file, GAMES, GAME_COUNT, &error));
}

static Drive *playing(const Replay *replay) {
    Error error;
    return test_defer(release_drive, drive_create_playback(replay, &error));
}

static Drive *recording(const Game *game, uint64_t seed) {
    Drive *drive = start_drive(game, content_tables(shipped_content("{}"), game->schema),
                               (Setup){.seed = seed, .players = 2}, SEAT_PILOT);
    drive_record(drive);
    return drive;
}

static int64_t ticks_of(const Drive *drive) {
    return run_status(drive->run).clock.ticks;
}

static void any_seek_either_way_lands_on_the_state_of_that_tick(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        static uint64_t hashes[MAX_TICKS];
        static int journals[MAX_TICKS];
        Drive *live = recording(GAMES[game], 9);
        do {
            hashes[ticks_of(live)] = run_hash(live->run);
            journals[ticks_of(live)] = live->run->events.journal_count;
        } while (ticks_of(live) < MAX_TICKS - 1 && drive_tick(live));
        const Replay *replay = read_back(drive_finish_recording(live));
        const size_t max_bytes = 150000;
        SeekIndex *index = test_defer(release_index, seek_index_create(replay, max_bytes));
        Drive *viewer = playing(replay);
        Random random = {4};
        for (int seek = 0; seek < 70; seek++) {
            /* The index is still being built during most of the seeks. */
            if (!index->done) seek_index_advance(index), seek_index_publish(index);
            const int goal = random_below(&random, (int)ticks_of(live) + 1);
            seek_index_approach(index, viewer, moment_of_tick(goal));
            if (index->done) assert_in_range(goal - ticks_of(viewer), 0, 120 * index->stride);
            while (ticks_of(viewer) < goal) assert_true(drive_tick(viewer));
            assert_true(run_hash(viewer->run) == hashes[goal] && index->bytes <= max_bytes);
            assert_int_equal(viewer->run->events.journal_count, journals[goal]);
        }
        assert_true(index->done && index->stride > 1 && !*index->fault.message);
    }
}

static void a_take_over_at_any_tick_makes_a_valid_practice_replay(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Drive *live = recording(GAMES[game], 2);
        drive_until(live, 20);
        const Replay *replay = read_back(drive_finish_recording(live));
        const int64_t samples[] = {0, 1, 59, 60, 61, 777, ticks_of(live), INT64_MAX};
        for (int i = 0; i < COUNT_OF(samples); i++) {
            Drive *drive = playing(replay);
            while (ticks_of(drive) < samples[i] && drive_tick(drive)) continue;
            drive_take_over(drive, REPLAY_PRACTICE);
            input_buffer_hold(&drive->seats[0].buffer, (Input){.move = {90, -90}});
            for (int tick = 0; tick < 100 * (i % 2); tick++) drive_tick(drive);
            const Bytes *file = drive_finish_recording(drive);
            assert_true(verified_hash(file) == run_hash(drive->run));
            assert_int_equal(read_back(file)->flags, REPLAY_PRACTICE | (i ? REPLAY_PILOT : 0));
        }
    }
}

static void a_take_over_keeps_the_list_of_mods_even_before_the_first_tick(void **state) {
    static const ModName MOD = {"tides", "High Tides", "1.0", true};
    Tables tables = content_tables(shipped_content("{}"), GAMES[0]->schema);
    tables.mods = (ModNames){&MOD, 1};
    Drive *live = start_drive(GAMES[0], tables, (Setup){.seed = 1, .players = 1}, SEAT_IDLE);
    drive_record(live);
    drive_until(live, 2);
    const Replay *replay = read_back(drive_finish_recording(live));
    for (int ticks = 0; ticks <= 1; ticks++) {
        Drive *drive = playing(replay);
        if (ticks) drive_tick(drive);
        drive_take_over(drive, REPLAY_PRACTICE);
        drive_tick(drive);
        const ModNames mods = read_back(drive_finish_recording(drive))->tables.mods;
        assert_int_equal(mods.count, 1);
        assert_string_equal(mods.rows[0].name, MOD.name);
    }
}

static void a_savestate_loads_only_if_it_is_intact_and_from_this_replay(void **state) {
    for (int game = 0; game < GAME_COUNT; game++) {
        Drive *live = recording(GAMES[game], 3), *other = recording(GAMES[game], 3);
        Bytes image = {0};
        drive_until(live, 40.3);
        recorder_flush(&live->recorder, live->run);
        savestate_write(live->run, &image);
        const int64_t tick = ticks_of(live);
        drive_until(live, 45);
        other->seats[0].kind = SEAT_IDLE;
        while (ticks_of(other) < tick && drive_tick(other)) continue;

        Drive *again = playing(read_back(drive_finish_recording(live)));
        assert_false(savestate_load(playing(read_back(drive_finish_recording(other))), &image));
        assert_false(savestate_load(again, &(Bytes){image.data, image.size / 2, 0}));
        for (size_t at = 0; at < image.size; at += image.size / 40) {
            image.data[at] ^= 1;
            assert_false(savestate_load(again, &image));
            image.data[at] ^= 1;
        }
        assert_true(ticks_of(again) == 0 && savestate_load(again, &image) &&
                    ticks_of(again) == tick);
        drive_until(again, 1e6);
        assert_string_equal(again->playback.fault.message, "");
        assert_int_equal(again->run->events.journal_count, live->run->events.journal_count);
        bytes_release(&image);
    }
}

RUN_TESTS(TEST(any_seek_either_way_lands_on_the_state_of_that_tick),
          TEST(a_take_over_at_any_tick_makes_a_valid_practice_replay),
          TEST(a_take_over_keeps_the_list_of_mods_even_before_the_first_tick),
          TEST(a_savestate_loads_only_if_it_is_intact_and_from_this_replay))
