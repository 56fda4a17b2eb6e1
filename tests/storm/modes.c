#include "support/storm_world.h"

#include "storm/formations.h"
#include "storm/gates.h"

static int alive(const Flight *flight) {
    return flight->storm->foes.count;
}

static Flight *with_director_row(const char *row, const char *more) {
    return quiet_flight(
        json("'director': {'d': {'mode': 'test', 'foes': {'dummy': 1}, %s}}, %s", row, more));
}

static void kill_all(Flight *flight) {
    for (int i = 0; i < alive(flight); i++) storm_foe_set_fate(flight->storm, i, FATE_SHOT);
    fly_for(flight, 2.0 / 60);
}

static void the_director_sends_batches_between_its_times_at_any_tick_rate(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Flight *flight = with_director_row("'from': 2, 'until': 7, 'every': 0.9, 'batch': 3",
                                           json("'rules': {'tick_hz': %d}", rates[i]));
        fly_for(flight, 2);
        assert_int_equal(alive(flight), 0);
        fly_for(flight, 20);
        assert_int_equal(alive(flight), 6 * 3);
    }
}

static void the_director_keeps_to_its_cap_and_to_its_mode(void **state) {
    Flight *capped = with_director_row("'every': 0.1, 'batch': 4, 'max_alive': 10", "");
    Flight *other = quiet_flight(
        "'modes': {'other': {}}, 'director': {'d': {'mode': 'other', 'foes': {'dummy': 1}}}");
    Flight *borrowing =
        quiet_flight("'modes': {'other': {}, 'test': {'director': 'other'}}, 'director': {'d': "
                     "{'mode': 'other', 'foes': {'dummy': 1}, 'batch': 5}}");
    fly_for(capped, 1);
    fly_for(other, 1);
    fly_for(borrowing, 1);
    assert_true(alive(capped) == 10 && alive(other) == 0 && alive(borrowing) == 5);
}

static void the_director_keeps_raising_the_pressure(void **state) {
    Flight *flight = with_director_row(
        "'every': 120, 'batch': 4, 'speed': 2, 'batch_growth': 1.5, 'speed_growth': 0.25",
        "'foes': {'dummy': {'speed': 0.001}}");
    fly_for(flight, 1);
    kill_all(flight);
    fly_for(flight, 120);
    assert_int_equal(alive(flight), 16);
    assert_near(flight->storm->foes.columns.speed[0], 0.003, 1e-6);
}

static void every_formation_arrives_whole_inside_the_walls_and_away_from_the_ship(void **state) {
    const char *const layouts[] = {"scatter", "cluster", "corner", "corners", "edge",
                                   "pincer",  "border",  "ring",   "spiral",  "grid"};
    Random random = {9};
    for (int i = 0; i < 20 * COUNT_OF(layouts); i++) {
        Flight *flight = flight_with((Setup){.seed = i, .players = 1},
                                     json("'rules': {'warp_distance': 190, 'max_alive': 40}, "
                                          "'formations': {'f': {'layout': '%s', 'size': 120}}",
                                          layouts[i % 10]));
        flight->ship->pose.now =
            storm_clamp_to_arena(flight->storm->rules, random_in_disc(&random, 900), 8);
        assert_int_equal(
            formation_spawn(flight->storm, &flight->state->spawns, (BatchPlan){0, 0, 30, 1}), 30);
        for (int foe = 0; foe < 30; foe++) {
            const Vec2 place = store_place(&flight->storm->foes, foe);
            assert_true(fabsf(place.x) <= 600 && fabsf(place.y) <= 310);
            assert_true(vec2_distance(place, flight->ship->pose.now) >= 200);
            assert_false(storm_foe_is_solid(flight->storm, foe));
        }
    }
}

static void formations_have_their_shapes(void **state) {
    const char *const layouts[] = {"ring", "edge", "corners"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Flight *flight = quiet_flight(
            json("'formations': {'f': {'layout': '%s', 'size': %d}}", layouts[i], i ? 0 : 250));
        formation_spawn(flight->storm, &flight->state->spawns, (BatchPlan){0, 0, 8, 1});
        for (int foe = 0; foe < 8; foe++) {
            const Vec2 place = store_place(&flight->storm->foes, foe),
                       heading = storm_foe(flight->storm, foe)->heading;
            if (i == 0) assert_near(vec2_length(place), 250, 0.01);
            if (i == 1) assert_near(vec2_dot(place, heading), heading.x != 0 ? -600 : -310, 0.01);
            if (i == 2) assert_true(fabsf(place.x) == 600 && fabsf(place.y) == 310);
        }
    }
}

static const char WAVES[] =
    "'rules': {'wave_pause': 1, 'respawn_time': 1}, 'waves': {"
    "'b_first': {'mode': 'test', 'order': 1, 'groups': {'1': {'foe': 'dummy', 'count': 2}, '2': "
    "{'foe': 'dummy', 'count': 1, 'at': 3}}},"
    "'a_second': {'mode': 'test', 'order': 2, 'groups': {'1': {'foe': 'dummy', 'count': 5}}}}";

static void waves_are_cleared_in_turn_and_the_last_one_wins(void **state) {
    Flight *flight = quiet_flight(WAVES);
    const int sent[] = {2, 1, 5}, numbers[] = {1, 1, 2};
    for (int i = 0; i < 3; i++) {
        fly_for(flight, 2.2);
        assert_true(alive(flight) == sent[i] && flight->state->wave == numbers[i]);
        assert_int_equal(run_status(flight->run).outcome, OUTCOME_ALIVE);
        kill_all(flight);
    }
    assert_int_equal(run_status(flight->run).outcome, OUTCOME_WON);
}

static void a_run_can_start_from_a_later_wave_and_a_death_restarts_that_wave(void **state) {
    Flight *flight =
        flight_with((Setup){.players = 1, .options = {{"wave", "2"}}, .option_count = 1}, WAVES);
    fly_for(flight, 1.5);
    assert_int_equal(alive(flight), 5);
    put_foe(flight, "dummy", 0, 0);
    fly_for(flight, 1.5);
    assert_int_equal(alive(flight), 0);
    fly_for(flight, 1);
    assert_true(alive(flight) == 5 && flight->state->wave == 2);
}

static void a_waves_foes_wait_for_room(void **state) {
    Flight *flight = quiet_flight("'rules': {'max_alive': 3}, 'waves': {'w': {'mode': 'test', "
                                  "'order': 1, 'groups': {'1': {'foe': 'dummy', 'count': 8}}}}");
    fly_for(flight, 2);
    for (int round = 0; round < 3; round++) kill_all(flight);
    assert_true(run_status(flight->run).outcome == OUTCOME_WON && flight->state->kills == 8);
}

static void a_time_limit_ends_the_run_as_over(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'seconds': 3}}");
    fly_for(flight, 4);
    assert_true(run_status(flight->run).outcome == OUTCOME_OVER &&
                flight->state->clock.now == (GameTime)3 * SECOND);
}

/* Starts a run in which the ship flies right along y = 0, towards a vertical gate centred on (200,
 * y). */
static Flight *flying_at_a_gate(float y, int tick_hz) {
    Flight *flight = quiet_flight(json("'modes': {'test': {'gun': ''}}, 'rules': {'tick_hz': %d, "
                                       "'warp_time': 0, 'gate_length': 120, 'gate_blast': 150,"
                                       "'gate_speed': 0, 'gate_spin': 0, 'gate_score': 30}",
                                       tick_hz));
    gate_spawn(flight->storm, vec2(200, y), vec2(0, 1));
    flight->inputs[0] = (Input){
        .move = stick_from(vec2(1, 0)), .aim = stick_from(vec2(1, 0)), .buttons = BUTTON_FIRE};
    return flight;
}

static void flying_through_a_gate_blows_up_the_foes_within_the_reach_that_is_shown(void **state) {
    for (int hz = 5; hz <= 120; hz += 115) {
        Flight *flight = flying_at_a_gate(20, hz);
        const Id near = put_foe(flight, "dummy", 200, 178),
                 far = put_foe(flight, "dummy", 200, -142);
        fly_for(flight, 1);
        assert_true(!is_there(flight, near) && is_there(flight, far));
        assert_true(flight->state->score == 130 && flight->storm->gates.count == 0 &&
                    flight->storm->shots.count == 0);
        assert_int_equal(count_events(flight->run, STORM_GATE), 1);
        for (int i = 0; i < flight->run->events.count; i++)
            if (flight->run->events.queue[i].kind == STORM_GATE)
                assert_near(flight->run->events.queue[i].measure, 150, 0);
    }
}

static void a_gates_end_is_deadly_and_passing_beside_it_does_nothing(void **state) {
    Flight *grazing = flying_at_a_gate(52, 60), *passing = flying_at_a_gate(80, 60);
    fly_for(grazing, 1);
    fly_for(passing, 1);
    assert_int_equal(grazing->ship->state, SHIP_RETURNING);
    assert_true(passing->ship->state == SHIP_FLYING && passing->storm->gates.count == 1);
}

static void gates_come_at_their_rate_only_in_a_mode_that_has_them(void **state) {
    for (int gates = 0; gates <= 1; gates++) {
        Flight *flight =
            with_director_row("'batch': 0, 'gate_rate': 0.5",
                              json("'modes': {'test': {'gates': %s}}, 'rules': {'gate_speed': 0}",
                                   gates ? "true" : "false"));
        fly_for(flight, 9);
        assert_int_equal(flight->storm->gates.count, 4 * gates);
    }
}

static const char ZONES[] = "'modes': {'test': {'zones': 2}}, 'rules': {'zone_size': 100, "
                            "'zone_least': 40, 'zone_shrink': 1, 'zone_shrink_held': 10},";

static void the_gun_works_only_inside_a_zone(void **state) {
    Flight *flight = quiet_flight(ZONES);
    shoot(flight, vec2(1, 0));
    assert_int_equal(count_events(flight->run, STORM_FIRED), 1);
    flight->inputs[0].move = stick_from(vec2(0, 1));
    fly_for(flight, 0.4);
    shoot(flight, vec2(1, 0));
    assert_int_equal(count_events(flight->run, STORM_FIRED), 1);
}

static void foes_cannot_enter_a_zone_until_it_has_shrunk_away(void **state) {
    Flight *flight = quiet_flight(json("%s 'foes': {'dummy': {'speed': 900}}", ZONES));
    const Id foe = put_foe(flight, "dummy", 150, 0);
    fly_for(flight, 5);
    assert_near(flight->state->zones[0].radius, 50, 0.01);
    assert_near(flight->state->zones[1].radius, 95, 0.01);
    assert_near(where_is(flight, foe).x, 60, 0.01);
    fly_for(flight, 1.3);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
    assert_true(flight->state->zones[0].radius > 99 &&
                vec2_length(flight->state->zones[0].place) > 100);
}

static void zones_never_overlap(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'zones': 6}}, 'rules': {'zone_shrink': 60}");
    for (int tick = 0; tick < 1200; tick++) {
        fly_for(flight, 0);
        for (const Zone *zone = flight->state->zones; zone < flight->state->zones + 6; zone++)
            for (const Zone *other = flight->state->zones; other < zone; other++)
                assert_true(zone->radius == 0 || other->radius == 0 ||
                            vec2_distance(zone->place, other->place) >
                                zone->radius + other->radius + 60);
    }
}

static void check_refuses_unknown_ids_cycles_and_bad_values(void **state) {
    const char *const cases[][2] = {
        {"'foes': {'a': {'behaviour': 'seak'}}", "did you mean \"seek\"?"},
        {"'foes': {'a': {'into': 'ghost'}}", "storm.foes.a.into: there is no \"ghost\" in foes"},
        {"'director': {'d': {'mode': 'test', 'foes': {'ghost': 1}}}",
         "there is no \"ghost\" in foes"},
        {"'director': {'d': {'mode': 'test', 'formations': {'vee': 1}}}",
         "there is no \"vee\" in formations"},
        {"'waves': {'w': {'mode': 'test', 'order': 1, 'groups': {'1': {'foe': 'ghost'}}}}",
         "groups.1.foe: there is no \"ghost\""},
        {"'waves': {'w': {'mode': 'test', 'order': 1, 'groups': {'1': {'foe': 'dummy', "
         "'formation': 'vee'}}}}",
         "there is no \"vee\""},
        {"'waves': {'w': {'mode': 'test', 'order': 1, 'groups': {}}}", "this needs at least \"1\""},
        {"'foes': {'a': {'behaviour': 'split', 'into': 'b'}, 'b': {'behaviour': 'split', 'into': "
         "'a'}}",
         "splitting into itself, for ever"},
        {"'guns': {'pea': {'next': 'pea'}}", "growing into itself"},
        {"'director': {'d': {'mode': 'test', 'from': 5, 'until': 1}}", "ends before it begins"},
        {"'modes': {'test': {'gates': 'maybe'}}", "expected true or false"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *mod = json("{'storm': {%s}}", cases[i][0]);
        const Loaded loaded = try_tables(&STORM_SCHEMA, storm_base(), mod, strlen(mod));
        assert_null(loaded.tables.rows);
        assert_contains(loaded.problems, cases[i][1]);
    }
}

RUN_TESTS(TEST(the_director_sends_batches_between_its_times_at_any_tick_rate),
          TEST(the_director_keeps_to_its_cap_and_to_its_mode),
          TEST(the_director_keeps_raising_the_pressure),
          TEST(every_formation_arrives_whole_inside_the_walls_and_away_from_the_ship),
          TEST(formations_have_their_shapes), TEST(waves_are_cleared_in_turn_and_the_last_one_wins),
          TEST(a_run_can_start_from_a_later_wave_and_a_death_restarts_that_wave),
          TEST(a_waves_foes_wait_for_room), TEST(a_time_limit_ends_the_run_as_over),
          TEST(flying_through_a_gate_blows_up_the_foes_within_the_reach_that_is_shown),
          TEST(a_gates_end_is_deadly_and_passing_beside_it_does_nothing),
          TEST(gates_come_at_their_rate_only_in_a_mode_that_has_them),
          TEST(the_gun_works_only_inside_a_zone),
          TEST(foes_cannot_enter_a_zone_until_it_has_shrunk_away), TEST(zones_never_overlap),
          TEST(check_refuses_unknown_ids_cycles_and_bad_values))
