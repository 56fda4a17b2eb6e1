#include "support/tide_world.h"

#include "tide/tide.h"

static const Game *const ONLY_TIDE[] = {&TIDE_GAME};

/* Ten seconds of two players who mash every control. */
static Drive *recorded_run(void) {
    const char *mod =
        json("{'tide': {'waves': {'w': {'stage': 'field', 'foes': {'post': 1}, 'rate': 5}}}}");
    Drive *drive = start_drive(&TIDE_GAME, load_tables(&TIDE_SCHEMA, tide_base(), mod),
                               (Setup){.seed = UINT64_MAX, .players = 2}, SEAT_PLAYER);
    drive_record(drive);
    Random random = {6};
    for (int tick = 0; run_status(drive->run).clock.now < 10 * (GameTime)SECOND; tick++) {
        InputBuffer *buffer = &drive->seats[tick % 2].buffer;
        const Stick stick = stick_from(random_in_disc(&random, 1));
        if (random_chance(&random, 0.2f))
            input_buffer_hold(buffer, (Input){stick, {stick.y, stick.x}, (uint8_t)tick, {0}});
        if (tick == 200) input_buffer_command(buffer, (Command){COMMAND_TICK_RATE, 24});
        drive_tick(drive);
    }
    return drive;
}

typedef struct Verification {
    Error error;
    uint64_t hash, seed;
    GameTime reached;
} Verification;

static Verification verify(const Bytes *file) {
    Verification verdict = {{{0}}, 0, 0, 0};
    Replay *replay = replay_read(file, ONLY_TIDE, 1, &verdict.error);
    Drive *drive = replay ? drive_create_playback(replay, &verdict.error) : NULL;
    if (drive) {
        drive_until(drive, 1e6);
        verdict = (Verification){drive->playback.fault, run_hash(drive->run),
                                 drive->run->setup.seed, run_status(drive->run).clock.now};
    }
    drive_destroy(drive);
    replay_destroy(replay);
    return verdict;
}

/* Verifies a copy in which one byte of the nth chunk with that tag is changed, and the chunk's
 * checksum is recomputed. A negative offset counts from the chunk's end. */
static Verification verify_edited(const Bytes *file, const char *tag, int nth, int offset,
                                  uint8_t flip) {
    Reader reader = reader_of(file->data, file->size);
    Bytes edited = {0}, payload = {0};
    bytes_put(&edited, reader_take(&reader, REPLAY_MAGIC_SIZE), REPLAY_MAGIC_SIZE);
    for (Chunk chunk; chunk_read(&reader, &chunk) == CHUNK_WHOLE;) {
        bytes_put(&payload, chunk.payload.data, chunk.payload.size);
        const int size = (int)payload.size;
        if (strcmp(chunk.tag, tag) == 0 && nth-- == 0) payload.data[(offset + size) % size] ^= flip;
        chunk_put(&edited, chunk.tag, &payload);
    }
    const Verification verdict = verify(&edited);
    bytes_release(&edited);
    bytes_release(&payload);
    return verdict;
}

static void a_replay_gives_back_its_run_from_its_own_tables(void **state) {
    Drive *drive = recorded_run();
    const Verification verdict = verify(drive_finish_recording(drive));
    assert_string_equal(verdict.error.message, "");
    assert_true(verdict.hash == run_hash(drive->run) && verdict.seed == UINT64_MAX);
    assert_int_equal(run_status(drive->run).clock.hz, 24);
}

static void a_run_of_no_ticks_and_a_long_draft_both_verify(void **state) {
    for (int ticks = 0; ticks <= 1000; ticks += 1000) {
        const char *mod =
            json("{'tide': {'rules': {'magnet': 5000}, 'heroes': {'hero': {'weapon': 'gun'}}, "
                 "'weapons': {'gun': {'shape': 'aura', 'size': 2000, 'damage': 1e4}},"
                 "'foes': {'post': {'xp': 99}}, 'waves': {'w': {'stage': 'field', 'foes': {'post': "
                 "1}}}}}");
        Drive *drive = start_drive(&TIDE_GAME, load_tables(&TIDE_SCHEMA, tide_base(), mod),
                                   (Setup){.players = 1}, SEAT_PLAYER);
        drive_record(drive);
        for (int tick = 0; tick < ticks; tick++) drive_tick(drive);
        assert_int_equal(run_status(drive->run).waiting, ticks > 0);
        assert_string_equal(verify(drive_finish_recording(drive)).error.message, "");
    }
}

static void an_edited_hash_input_or_score_fails(void **state) {
    const Bytes *file = drive_finish_recording(recorded_run());
    assert_contains(verify_edited(file, "TICK", 2, -1, 1).error.message,
                    "differs from the replay in second 3");
    assert_contains(verify_edited(file, "TICK", 1, 2, 0x40).error.message, "in second 2");
    assert_contains(verify_edited(file, "DONE", 0, 24, 1).error.message,
                    "the stored result is not");
}

static void a_replay_from_a_newer_version_says_so(void **state) {
    const Bytes *file = drive_finish_recording(recorded_run());
    assert_contains(verify_edited(file, "HEAD", 0, 1, 1).error.message, "newer version");
    assert_contains(verify_edited(file, "HEAD", 0, 3, 1).error.message, "newer version");
}

static void a_replay_that_is_cut_short_plays_up_to_the_cut(void **state) {
    Bytes cut = *drive_finish_recording(recorded_run());
    cut.size -= 80;
    const Verification verdict = verify(&cut);
    assert_contains(verdict.error.message, "cut short at 0:09");
    assert_int_equal(verdict.reached / SECOND, 9);
    for (cut.size = 0; cut.size < 1500; cut.size += 37)
        assert_string_not_equal(verify(&cut).error.message, "");
}

static void a_tail_zeroed_by_a_power_cut_counts_as_truncation(void **state) {
    const Bytes *file = drive_finish_recording(recorded_run());
    memset(file->data + file->size - 90, 0, 90);
    assert_contains(verify(file).error.message, "cut short at 0:09");
}

static void any_flipped_byte_is_noticed(void **state) {
    const Bytes *file = drive_finish_recording(recorded_run());
    for (size_t at = 0; at < file->size; at += 13) {
        file->data[at] ^= 0x10;
        assert_string_not_equal(verify(file).error.message, "");
        file->data[at] ^= 0x10;
    }
}

static void corrupt_data_with_valid_checksums_never_crashes(void **state) {
    const Bytes *file = drive_finish_recording(recorded_run());
    const char *const tags[] = {"HEAD", "TABL", "TICK"};
    int refused = 0;
    for (int i = 0; i < 120; i++)
        refused += *verify_edited(file, tags[i % 3], 0, i / 3, 0xA5).error.message != 0;
    assert_true(refused > 90);
}

RUN_TESTS(TEST(a_replay_gives_back_its_run_from_its_own_tables),
          TEST(a_run_of_no_ticks_and_a_long_draft_both_verify),
          TEST(an_edited_hash_input_or_score_fails), TEST(a_replay_from_a_newer_version_says_so),
          TEST(a_replay_that_is_cut_short_plays_up_to_the_cut),
          TEST(a_tail_zeroed_by_a_power_cut_counts_as_truncation),
          TEST(any_flipped_byte_is_noticed), TEST(corrupt_data_with_valid_checksums_never_crashes))
