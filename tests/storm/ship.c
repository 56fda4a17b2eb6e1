#include "support/storm_world.h"

#include "storm/foes.h"
#include "storm/geoms.h"
#include "storm/score.h"

static const Vec2 RIGHT = {1, 0};
static const int RATES[] = {5, 30, 60, 120};

static void crash(Flight *flight) {
    put_foe(flight, "dummy", flight->ship->pose.now.x, flight->ship->pose.now.y);
    fly_for(flight, 0);
}

static void the_ship_keeps_its_speed_at_any_tick_rate_and_stays_inside(void **state) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Flight *flight = quiet_flight(json("'rules': {'tick_hz': %d}", RATES[i]));
        flight->inputs[0].move = stick_from(RIGHT);
        fly_for(flight, 1);
        assert_near(flight->ship->pose.now.x, 300, 0.01);
        fly_for(flight, 2);
        assert_near(flight->ship->pose.now.x, 602, 0);
    }
}

static void the_gun_keeps_its_rate_and_no_shot_tunnels_at_any_tick_rate(void **state) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Flight *flight = quiet_flight(json("'rules': {'tick_hz': %d}, 'guns': {'pea': {'cooldown': "
                                           "0.07, 'speed': 10000, 'size': 0.5}},"
                                           "'foes': {'dummy': {'size': 1, 'health': 1000}}",
                                           RATES[i]));
        const Id foe = put_foe(flight, "dummy", 433, 1);
        fly_for(flight, 2);
        flight->inputs[0] = (Input){.aim = stick_from(RIGHT), .buttons = BUTTON_FIRE};
        fly_for(flight, 5);
        flight->inputs[0].buttons = 0;
        fly_for(flight, 1);
        assert_int_equal(1000 - record_of(flight, foe)->health, 72);
    }
}

static void the_fastest_foe_passes_through_neither_a_shot_nor_the_ship(void **state) {
    for (int i = 0; i < 40; i++) {
        const bool shooting = i % 2;
        Flight *flight = quiet_flight("'foes': {'dummy': {'behaviour': 'rocket', 'speed': 5000}}");
        put_foe(flight, "dummy", -590 + 3 * (float)i, 0);
        if (shooting) shoot(flight, vec2(-1, 0));
        fly_for(flight, 0.15);
        assert_true(shooting ? flight->state->kills == 1 : flight->ship->state == SHIP_RETURNING);
    }
}

static void a_bomb_kills_foes_that_spawn_ahead_of_it_and_warping_foes_do_not_count(void **state) {
    Flight *flight = quiet_flight("'rules': {'bomb_speed': 1000}");
    storm_spawn(flight->storm, 0, vec2(100, 0), RIGHT, 1, 5);
    flight->inputs[0].buttons = BUTTON_BOMB;
    fly_for(flight, 0.2);
    put_foe(flight, "dummy", 400, 0);
    fly_for(flight, 0.4);
    assert_true(flight->storm->foes.count == 0 && flight->state->kills == 1);
}

static void a_splitter_shot_in_the_step_that_a_ship_dies_does_not_split(void **state) {
    Flight *flight =
        quiet_flight("'foes': {'cube': {'like': 'dummy', 'behaviour': 'split', 'into': 'dummy'}}");
    storm_foe_set_fate(flight->storm,
                       store_find(&flight->storm->foes, put_foe(flight, "cube", 300, 0)),
                       FATE_SHOT);
    crash(flight);
    assert_int_equal(flight->storm->foes.count, 0);
}

static void a_shot_hits_only_the_first_foe_in_its_way(void **state) {
    Flight *flight = quiet_flight("'guns': {'pea': {'speed': 10000}}");
    const Id second = put_foe(flight, "dummy", 120, -5), first = put_foe(flight, "dummy", 60, 5);
    shoot(flight, RIGHT);
    assert_true(!is_there(flight, first) && is_there(flight, second));
}

static void the_gun_grows_with_time_alive_and_drops_one_level_on_death(void **state) {
    Flight *flight = quiet_flight("'guns': {'pea': {'lasts': 2, 'next': 'two'}, 'two': {'lasts': "
                                  "3, 'next': 'three', 'barrels': {'1': {}, '2': {}}},"
                                  "'three': {'barrels': {'1': {}, '2': {}, '3': {'angle': 180}}}}");
    const double waits[] = {1.9, 0.8, 2.4};
    for (int level = 0; level < 3; level++) {
        fly_for(flight, waits[level]);
        shoot(flight, RIGHT);
        assert_int_equal(flight->storm->shots.count, level + 1);
    }
    assert_true(store_place(&flight->storm->shots, 2).x < 0);
    crash(flight);
    fly_for(flight, 1.6 + 2.5);
    shoot(flight, RIGHT);
    assert_int_equal(flight->storm->shots.count, 2);
}

static void a_foe_is_harmless_and_unhittable_until_it_has_arrived(void **state) {
    Flight *flight = quiet_flight("");
    storm_spawn(flight->storm, 0, vec2(5, 0), RIGHT, 1, 1);
    shoot(flight, RIGHT);
    fly_for(flight, 0.9);
    assert_true(flight->storm->foes.count == 1 && flight->ship->state == SHIP_FLYING);
    fly_for(flight, 0.2);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
}

static void a_death_clears_the_field_for_no_score_and_the_next_ship_is_shielded(void **state) {
    Flight *flight = quiet_flight("'rules': {'respawn_time': 1, 'shield_time': 2}");
    fly_for(flight, 2);
    put_foe(flight, "dummy", 400, 200);
    crash(flight);
    assert_true(flight->storm->foes.count == 0 && flight->state->score == 0 &&
                flight->state->spare_lives == 1);
    fly_for(flight, 1.1);
    crash(flight);
    fly_for(flight, 1.7);
    assert_int_equal(flight->ship->state, SHIP_FLYING);
    fly_for(flight, 0.3);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
}

static void the_last_life_ends_the_run_unless_lives_are_endless(void **state) {
    for (int lives = 0; lives <= 3; lives += 3) {
        Flight *flight = quiet_flight(json("'modes': {'test': {'lives': %d}}", lives));
        for (int death = 0; death < 3; death++) {
            assert_int_equal(run_status(flight->run).outcome, OUTCOME_ALIVE);
            crash(flight);
            fly_for(flight, 2);
        }
        assert_int_equal(run_status(flight->run).outcome, lives ? OUTCOME_DEAD : OUTCOME_ALIVE);
    }
}

static void one_press_is_one_bomb_at_any_tick_rate(void **state) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Flight *flight = quiet_flight(json("'rules': {'tick_hz': %d}", RATES[i]));
        for (int press = 1; press <= 3; press++) {
            flight->inputs[0].buttons = BUTTON_BOMB;
            fly_for(flight, 2);
            flight->inputs[0].buttons = 0;
            fly_for(flight, 0);
            assert_int_equal(flight->state->bombs, max_i(2 - press, 0));
            assert_int_equal(count_events(flight->run, STORM_BOMBED), min_i(press, 2));
        }
    }
}

static void a_bombs_shock_wave_clears_the_field_from_near_to_far(void **state) {
    for (int scores = 0; scores <= 1; scores++) {
        Flight *flight =
            quiet_flight(json("'rules': {'bomb_speed': 1000}, 'modes': {'test': "
                              "{'bomb_kills_score': %s}}, 'foes': {'dummy': {'health': 50}}",
                              scores ? "true" : "false"));
        const Id near = put_foe(flight, "dummy", 100, 0), far = put_foe(flight, "dummy", -600, 310);
        flight->inputs[0].buttons = BUTTON_BOMB;
        fly_for(flight, 0.3);
        assert_true(!is_there(flight, near) && is_there(flight, far));
        const Id behind_the_wave = put_foe(flight, "dummy", 100, 0);
        fly_for(flight, 0.5);
        assert_true(!is_there(flight, far) && is_there(flight, behind_the_wave));
        assert_int_equal(flight->state->score, 200 * scores);
    }
}

static void geoms_drop_from_a_kill_and_raise_the_multiplier_of_the_next(void **state) {
    Flight *flight = quiet_flight("'rules': {'geom_magnet': 150}, 'foes': {'dummy': {'geoms': 4}}");
    for (int kill = 0; kill < 2; kill++) {
        put_foe(flight, "dummy", 100, 0);
        shoot(flight, RIGHT);
        fly_for(flight, 1);
    }
    assert_int_equal(flight->state->score, 100 + 500);
    assert_int_equal(flight->state->multiplier, 9);
}

static void a_far_geom_expires(void **state) {
    Flight *flight = quiet_flight("'rules': {'geom_life': 2}");
    geoms_drop(flight->storm, NO_ROW, 3, vec2(400, 0));
    fly_for(flight, 1.9);
    assert_int_equal(flight->storm->geoms.count, 3);
    fly_for(flight, 0.2);
    assert_true(flight->storm->geoms.count == 0 && flight->state->multiplier == 1);
}

static void the_mode_says_whether_a_death_resets_the_multiplier(void **state) {
    for (int resets = 0; resets <= 1; resets++) {
        Flight *flight = quiet_flight(
            json("'modes': {'test': {'death_resets_multiplier': %s}}", resets ? "true" : "false"));
        flight->state->multiplier = 40;
        crash(flight);
        assert_int_equal(flight->state->multiplier, resets ? 1 : 40);
    }
}

static void lives_and_bombs_come_at_gaps_that_triple_up_to_nine(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'awards': true}}"),
           *no_awards = quiet_flight("");
    const int64_t scores[] = {99999, 100000, 399999, 400000, 1299999, 1300000, 900000000000};
    const int earned[] = {0, 1, 1, 2, 2, 3, 9};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        flight->state->score = no_awards->state->score = scores[i];
        fly_for(flight, 0);
        fly_for(no_awards, 0);
        assert_int_equal(flight->state->spare_lives + 1, min_i(3 + earned[i], 9));
        assert_int_equal(flight->state->bombs, min_i(2 + earned[i], 9));
    }
    assert_int_equal(no_awards->state->bombs, 2);
}

static void scores_are_64_bit_and_the_four_largest_of_a_tick_get_popups(void **state) {
    Flight *flight = quiet_flight("");
    flight->state->multiplier = 9000;
    for (int i = 1; i <= 9; i++)
        score_add(flight->storm, (i * 4 % 9 + 1) * INT64_C(100000000), vec2(0, 0));
    fly_for(flight, 0);
    assert_true(flight->state->score == (int64_t)4500000000 * 9000);
    assert_int_equal(count_events(flight->run, STORM_POPUP), 4);
    for (const Event *event = flight->run->events.queue;
         event < flight->run->events.queue + flight->run->events.count; event++)
        if (event->kind == STORM_POPUP)
            assert_true(event->measure > 5.9e8f && event->amount == 9000.0 * event->measure);
}

static void a_party_shares_score_and_lives_and_ends_with_its_last_ship(void **state) {
    Flight *flight = flight_with((Setup){.players = 2}, "'modes': {'test': {'lives': 1}}");
    crash(flight);
    assert_int_equal(run_status(flight->run).outcome, OUTCOME_ALIVE);
    put_foe(flight, "dummy", 300, 0);
    flight->inputs[1] = (Input){.aim = stick_from(RIGHT), .buttons = BUTTON_FIRE};
    fly_for(flight, 1);
    assert_int_equal(flight->state->score, 100);
    put_foe(flight, "dummy", flight->state->ships[1].pose.now.x - 16, 0);
    fly_for(flight, 0);
    assert_int_equal(run_status(flight->run).outcome, OUTCOME_DEAD);
}

RUN_TESTS(TEST(the_ship_keeps_its_speed_at_any_tick_rate_and_stays_inside),
          TEST(the_gun_keeps_its_rate_and_no_shot_tunnels_at_any_tick_rate),
          TEST(the_fastest_foe_passes_through_neither_a_shot_nor_the_ship),
          TEST(a_bomb_kills_foes_that_spawn_ahead_of_it_and_warping_foes_do_not_count),
          TEST(a_splitter_shot_in_the_step_that_a_ship_dies_does_not_split),
          TEST(a_shot_hits_only_the_first_foe_in_its_way),
          TEST(the_gun_grows_with_time_alive_and_drops_one_level_on_death),
          TEST(a_foe_is_harmless_and_unhittable_until_it_has_arrived),
          TEST(a_death_clears_the_field_for_no_score_and_the_next_ship_is_shielded),
          TEST(the_last_life_ends_the_run_unless_lives_are_endless),
          TEST(one_press_is_one_bomb_at_any_tick_rate),
          TEST(a_bombs_shock_wave_clears_the_field_from_near_to_far),
          TEST(geoms_drop_from_a_kill_and_raise_the_multiplier_of_the_next),
          TEST(a_far_geom_expires), TEST(the_mode_says_whether_a_death_resets_the_multiplier),
          TEST(lives_and_bombs_come_at_gaps_that_triple_up_to_nine),
          TEST(scores_are_64_bit_and_the_four_largest_of_a_tick_get_popups),
          TEST(a_party_shares_score_and_lives_and_ends_with_its_last_ship))
