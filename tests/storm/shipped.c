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

static void each_foe_has_its_own_shape_colour_and_sound(void **state) {
    const StormTables *tables = shipped().rows;
    unsigned behaviours = 0;
    for (const StormFoeRow *foe = tables->foes.rows; foe < tables->foes.rows + tables->foes.count;
         foe++) {
        behaviours |= 1u << foe->behaviour;
        for (const StormFoeRow *other = tables->foes.rows; other < foe; other++)
            assert_true(strcmp(foe->art, other->art) != 0 &&
                        strcmp(foe->sound, other->sound) != 0 && foe->colour != other->colour);
    }
    assert_int_equal(behaviours, 0x7F);
}

/* Steers to a place, or with `laps` round the walls, and sweeps its aim without looking. */
static Outcome fly_blind(Tables tables, int seed, Vec2 place, bool laps) {
    static const Vec2 WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const int LAP_TICKS[] = {215, 328, 543, 656};
    Run *run = start_mode(tables, "waves", seed, SEAT_PLAYER)->run;
    for (int tick = 0; run_status(run).outcome == OUTCOME_ALIVE && tick < 60 * 1800; tick++) {
        int side = 0;
        while (tick % LAP_TICKS[3] >= LAP_TICKS[side]) side++;
        const Input inputs[MAX_PLAYERS] = {
            {.move = stick_from(laps ? WAYS[side] : place),
             .aim = stick_from(vec2_from_angle(vec2_is_zero(place)
                                                   ? 0.13f * (float)tick
                                                   : radians(vec2_degrees(place) + 180) +
                                                         0.8f * sine(0.15f * (float)tick))),
             .buttons = BUTTON_FIRE}};
        run_step(run, inputs);
        run->events.count = 0;
    }
    return run_status(run).outcome;
}

static void no_blind_script_wins_the_waves(void **state) {
    const Tables tables = shipped();
    const Vec2 places[] = {{0, 0}, {0.7f, 0.7f}, {-0.7f, 0.7f}, {0.7f, -0.7f}, {-0.7f, -0.7f}};
    for (int seed = 1; seed <= 4; seed++) {
        for (int i = 0; i < COUNT_OF(places); i++)
            assert_int_equal(fly_blind(tables, seed, places[i], false), OUTCOME_DEAD);
        assert_int_equal(fly_blind(tables, seed, vec2(0, 0), true), OUTCOME_DEAD);
    }
}

RUN_TESTS(TEST(every_mode_ends_and_its_replay_verifies), TEST(the_pilot_wins_the_waves),
          TEST(the_pilot_far_outdoes_a_ship_that_sits_still),
          TEST(each_foe_has_its_own_shape_colour_and_sound), TEST(no_blind_script_wins_the_waves))
