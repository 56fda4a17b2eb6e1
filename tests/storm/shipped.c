/* Tests Prism Storm with its shipped tables. */
#include "support/loading.h"

#include "storm/snapshot.h"
#include "storm/storm.h"

static Tables shipped(void) {
    return content_tables(shipped_content("{}"), &STORM_SCHEMA);
}

static Drive *start_mode(Tables tables, const char *mode, int seed, SeatKind seats) {
    Setup setup = {.seed = seed, .players = 1};
    setup_set(&setup, test_arena(), "mode", mode);
    return start_drive(&STORM_GAME, tables, setup, seats);
}

static RunStatus play(Tables tables, const char *mode, int seed, SeatKind seats) {
    Drive *drive = start_mode(tables, mode, seed, seats);
    drive_until(drive, 1800);
    return run_status(drive->run);
}

static void every_mode_ends_and_its_replay_verifies(void **state) {
    const Tables tables = shipped();
    const char *const modes[] = {"evolved", "waves", "pacifism", "countdown", "sanctuary"};
    const Outcome outcomes[] = {OUTCOME_DEAD, OUTCOME_WON, OUTCOME_DEAD, OUTCOME_OVER,
                                OUTCOME_DEAD};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Drive *drive = start_mode(tables, modes[i], 1, SEAT_PILOT);
        drive_record(drive);
        drive_until(drive, 1800);
        assert_int_equal(run_status(drive->run).outcome, outcomes[i]);
        assert_true(verified_hash(drive_finish_recording(drive)) == run_hash(drive->run));
    }
}

static void the_pilot_wins_the_waves(void **state) {
    const Tables tables = shipped();
    int wins = 0;
    for (int seed = 1; seed <= 5; seed++)
        wins += play(tables, "waves", seed, SEAT_PILOT).outcome == OUTCOME_WON;
    assert_true(wins >= 3);
}

static void the_pilot_far_outdoes_a_ship_that_sits_still(void **state) {
    const Tables tables = shipped();
    const char *const modes[] = {"evolved", "pacifism"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const RunStatus idle = play(tables, modes[i], 2, SEAT_IDLE),
                        pilot = play(tables, modes[i], 2, SEAT_PILOT);
        assert_true(pilot.score > 10 * idle.score + 10000 && pilot.clock.now > 2 * idle.clock.now);
    }
}

/* A boss's phases, and the variants that are `like` another foe, may share a look or a sound. */
static void each_kind_of_foe_has_its_own_shape_colour_and_sound(void **state) {
    const StormTables *tables = shipped().rows;
    unsigned behaviours = 0;
    int kinds = 0;
    for (const StormFoeRow *foe = tables->foes.rows; foe < tables->foes.rows + tables->foes.count;
         foe++) {
        behaviours |= 1u << foe->behaviour;
        if (foe->boss || strcmp(foe->art, json("storm-%s", foe->id)) != 0) continue;
        kinds++;
        for (const StormFoeRow *other = tables->foes.rows; other < foe; other++)
            if (!other->boss && strcmp(other->art, json("storm-%s", other->id)) == 0)
                assert_true(strcmp(foe->sound, other->sound) != 0 && foe->colour != other->colour);
    }
    assert_int_equal(behaviours, 0x1FF);
    assert_true(kinds >= 14 + 8);
}

RUN_TESTS(TEST(every_mode_ends_and_its_replay_verifies), TEST(the_pilot_wins_the_waves),
          TEST(the_pilot_far_outdoes_a_ship_that_sits_still),
          TEST(each_kind_of_foe_has_its_own_shape_colour_and_sound))
