/* What makes a run fair and worth a high score: seeded batches, par, rewinding, chains and holes.
 */
#include "support/storm_world.h"

#include "storm/contact.h"
#include "storm/foes.h"
#include "storm/gates.h"
#include "storm/geoms.h"
#include "storm/score.h"

static void kill_every_foe(Flight *flight) {
    for (int i = 0; i < flight->storm->foes.count; i++) storm_foe_die(flight->storm, i, FATE_SHOT);
    fly_for(flight, 0.05);
}

static void kill_the_ship(Flight *flight) {
    ship_take_blow(flight->storm, 0, (Occasion){.cause = player_cause(NO_PLAYER), .amount = 1},
                   NO_ROW);
}

/* Returns a number that depends on how many foes of each kind every batch had. A ship in a corner
 * makes the game look for other places for some of them. */
static uint64_t batches_met(int rules_version, uint64_t seed, bool is_cornered) {
    Flight *flight =
        flight_with((Setup){.seed = seed, .players = 1, .rules_version = rules_version},
                    "'foes': {'other': {'like': 'dummy'}}, 'formations': {'corners': {'layout': "
                    "'corners', 'share': 2}, 'loose': {}},"
                    "'director': {'row': {'mode': 'test', 'from': 0.5, 'every': 1, 'foes': "
                    "{'dummy': 1, 'other': 1}, 'formations': {'corners': 1, 'loose': 1}}}");
    if (is_cornered) flight->ship->pose.now = vec2(600, 310);
    uint64_t met = 0;
    for (int batch = 0; batch < 20; batch++) {
        fly_for(flight, 0.95);
        assert_true(flight->storm->foes.count > 0);
        met = 31 * met + 2 * (uint64_t)flight->storm->foes.count + storm_foe(flight->storm, 0)->row;
        kill_every_foe(flight);
    }
    return met;
}

static void a_seed_sends_the_same_batches_wherever_the_ship_is(void **state) {
    assert_true(batches_met(2, 1, false) == batches_met(2, 1, true));
    assert_true(batches_met(2, 1, false) != batches_met(2, 2, false));
    assert_true(batches_met(1, 1, false) != batches_met(1, 1, true));
}

static void a_whole_batch_is_left_out_if_it_does_not_fit(void **state) {
    for (int whole = 0; whole <= 1; whole++) {
        Flight *flight =
            quiet_flight(json("'director': {'row': {'mode': 'test', 'every': 1, 'batch': 4, "
                              "'max_alive': 10, 'whole': %s, 'foes': {'dummy': 1}}}",
                              whole ? "true" : "false"));
        fly_for(flight, 5);
        assert_int_equal(flight->storm->foes.count, whole ? 8 : 10);
    }
}

/* Two waves, each of one foe at once and another 5 s later. */
static Flight *two_waves(const char *more) {
    return quiet_flight(json("'waves': {'a': {'mode': 'test', 'order': 1, 'par': 10, 'groups': "
                             "{'1': {'foe': 'dummy'}, '2': {'foe': 'dummy', 'at': 5}}},"
                             "'b': {'like': 'a', 'order': 2}}, %s",
                             more));
}

static void a_death_takes_the_score_and_multiplier_back_to_the_waves_start(void **state) {
    for (int rewinds = 0; rewinds <= 1; rewinds++) {
        Flight *flight = two_waves(json("'modes': {'test': {'lives': 2, 'death_rewinds': %s}}",
                                        rewinds ? "true" : "false"));
        fly_for(flight, 7);
        multiplier_add(flight->storm, 1);
        kill_every_foe(flight);
        assert_true(flight->state->wave == 2 && flight->state->score == 400);
        fly_for(flight, 2);
        multiplier_add(flight->storm, 1);
        kill_every_foe(flight);
        kill_the_ship(flight);
        assert_int_equal(flight->state->score, rewinds ? 400 : 700);
        assert_int_equal(flight->state->multiplier, rewinds ? 2 : 3);
        /* The last ship keeps what it has scored. */
        fly_for(flight, 4);
        kill_every_foe(flight);
        kill_the_ship(flight);
        assert_int_equal(flight->state->score, rewinds ? 600 : 1000);
        assert_int_equal(flight->state->deaths, 2);
    }
}

static void a_clear_pays_for_the_time_under_par_which_a_death_does_not_renew(void **state) {
    for (int dies = 0; dies <= 1; dies++) {
        Flight *flight =
            two_waves("'rules': {'par_score': 10, 'wave_pause': 1, 'respawn_time': 1}");
        fly_for(flight, 1.5);
        if (dies) kill_the_ship(flight);
        fly_for(flight, dies ? 7.5 : 5.5);
        kill_every_foe(flight);
        assert_int_equal(flight->state->score, dies ? 210 : 230);
    }
}

static void an_empty_field_can_bring_the_next_group_at_once(void **state) {
    for (int hurries = 0; hurries <= 1; hurries++) {
        Flight *flight =
            two_waves(json("'rules': {'waves_hurry': %s}", hurries ? "true" : "false"));
        fly_for(flight, 1);
        assert_int_equal(flight->storm->foes.count, 0);
        fly_for(flight, 1);
        kill_every_foe(flight);
        assert_int_equal(flight->storm->foes.count, hurries);
    }
}

static void gates_in_quick_succession_score_more_for_themselves_and_their_kills(void **state) {
    Flight *flight =
        quiet_flight("'rules': {'warp_time': 0, 'gate_speed': 0, 'gate_spin': 0, 'gate_blast': 90, "
                     "'gate_score': 1, 'gate_chain_time': 0.5, 'max_gate_chain': 2}");
    const float places[] = {50, 150, 250, 550};
    for (int i = 0; i < COUNT_OF(places); i++)
        gate_spawn(flight->storm, vec2(places[i], 0), vec2(0, 1));
    put_foe(flight, "dummy", 150, 90);
    flight->inputs[0].move = stick_from(vec2(1, 0));
    fly_for(flight, 2);
    assert_int_equal(flight->state->score, 1 + 2 * (1 + 100) + 2 + 1);
}

static void a_hole_pays_by_what_it_has_swallowed(void **state) {
    Flight *flight = quiet_flight("'foes': {'hole': {'like': 'dummy', 'behaviour': 'hole', "
                                  "'score': 7, 'pays': 3, 'pull': 0}}");
    record_of(flight, put_foe(flight, "hole", 400, 0))->awake = true;
    put_foe(flight, "dummy", 405, 0);
    put_foe(flight, "dummy", 395, 0);
    fly_for(flight, 0.1);
    kill_every_foe(flight);
    assert_int_equal(flight->state->score, 7 + 3 * 200);
    assert_int_equal(flight->storm->geoms.count, 2);
}

static void a_zone_that_closes_round_the_ship_draws_in_every_geom(void **state) {
    for (int stays = 0; stays <= 1; stays++) {
        Flight *flight =
            quiet_flight("'modes': {'test': {'zones': 1}}, 'rules': {'zone_gathers': true, "
                         "'zone_size': 60, 'zone_least': 40, 'zone_shrink_held': 20}");
        geoms_drop(flight->storm, NO_ROW, 5, vec2(500, 0));
        fly_for(flight, 0.5);
        if (!stays) flight->ship->pose.now = vec2(-100, 0);
        fly_for(flight, 2.5);
        assert_int_equal(flight->state->multiplier, stays ? 6 : 1);
    }
}

RUN_TESTS(TEST(a_seed_sends_the_same_batches_wherever_the_ship_is),
          TEST(a_whole_batch_is_left_out_if_it_does_not_fit),
          TEST(a_death_takes_the_score_and_multiplier_back_to_the_waves_start),
          TEST(a_clear_pays_for_the_time_under_par_which_a_death_does_not_renew),
          TEST(an_empty_field_can_bring_the_next_group_at_once),
          TEST(gates_in_quick_succession_score_more_for_themselves_and_their_kills),
          TEST(a_hole_pays_by_what_it_has_swallowed),
          TEST(a_zone_that_closes_round_the_ship_draws_in_every_geom))
