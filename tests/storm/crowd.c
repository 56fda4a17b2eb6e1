/* The crowd's mechanics as Prism Storm's own foes meet them. */
#include "support/storm_world.h"

static const char *const MOMENTUM[] = {"false", "true"};

static Flight *flight_in(int momentum, const char *geometry, const char *foes) {
    return quiet_flight(json("'modes': {'test': {'arena': 'a', 'crowd': {'momentum': %s}}},"
                             "'arenas': {'a': {'geometry': {%s}}}, 'foes': {%s}",
                             MOMENTUM[momentum], geometry, foes));
}

static void a_current_carries_foes_that_other_foes_cannot_push(void **state) {
    for (int momentum = 0; momentum < 2; momentum++) {
        Flight *flight = flight_in(
            momentum, "'z': {'kind': 'zone', 'y': 200, 'width': 2000, 'height': 200, 'flow': 100}",
            "'dummy': {'behaviour': 'orbit', 'orbit': 20}");
        const Id foe = put_foe(flight, "dummy", -300, 200);
        fly_for(flight, 4);
        assert_near(where_is(flight, foe).x, 70, 50);
    }
}

static void a_current_crushes_foes_against_a_wall_that_holds(void **state) {
    for (int momentum = 0; momentum < 2; momentum++) {
        Flight *flight = flight_in(momentum,
                                   "'w': {'x': -100, 'height': 2000}, 'z': {'kind': 'zone', "
                                   "'affects': 'foes', 'radius': 2000, 'flow': 900, 'crush': 1}",
                                   "");
        for (int i = 0; i < 400; i++)
            put_foe(flight, "dummy", -500 + 20 * (float)(i % 16),
                    -250 + 20 * floorf((float)i / 16));
        fly_for(flight, 3);
        assert_in_range(flight->state->kills, 100, 399);
        for (int i = 0; i < flight->storm->foes.count; i++)
            assert_true(store_place(&flight->storm->foes, i).x < -100);
    }
}

static void a_foe_that_a_current_throws_cannot_jump_over_the_ship(void **state) {
    Flight *flight =
        flight_in(0, "'z': {'kind': 'zone', 'affects': 'foes', 'radius': 2000, 'flow': 5000}", "");
    put_foe(flight, "dummy", -210, 0);
    fly_for(flight, 0.2);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
}

static void seekers_with_momentum_gather_without_piling_up_or_boiling(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'crowd': {'momentum': true}}}, 'foes': "
                                  "{'dummy': {'speed': 200, 'size': 5}}");
    flight->state->invulnerable = true;
    for (int i = 0; i < 500; i++)
        put_foe(flight, "dummy", -500 + 40 * (float)(i % 25), -290 + 30 * floorf((float)i / 25));
    fly_for(flight, 12);
    const Store *foes = &flight->storm->foes;
    double motion = 0;
    for (int i = 0; i < foes->count; i++) {
        assert_true(store_pressure(foes, i) < 3);
        motion += 60 * vec2_distance(store_pose(foes, i).was, store_place(foes, i)) / 500;
    }
    assert_true(motion < 10);
}

static void a_surge_crosses_the_arena_and_vanishes_when_it_ends(void **state) {
    Flight *flight = quiet_flight("'modes': {'test': {'triggers': {'t': {'on': 'start', 'do': "
                                  "{'1': {'effect': 'surge', 'foe': 'dummy', 'x': -400,"
                                  "'y': 200, 'angle': 0, 'amount': 20, 'seconds': 4, 'ribbon': "
                                  "{'length': 150, 'then': 'remove'}}}}}}}");
    fly_for(flight, 3.5);
    assert_int_equal(flight->storm->foes.count, 20);
    for (int i = 0; i < 20; i++) assert_near(store_place(&flight->storm->foes, i).x, 120, 65);
    fly_for(flight, 1);
    assert_int_equal(flight->storm->foes.count + flight->state->kills, 0);
}

static void a_ships_death_does_not_hurt_a_boss_through_its_body(void **state) {
    Flight *flight = quiet_flight("'foes': {'head': {'like': 'dummy', 'boss': true, 'health': 100, "
                                  "'triggers': {'t': {'on': 'start', 'do': {"
                                  "'1': {'effect': 'body', 'foe': 'dummy', 'amount': 10, 'ribbon': "
                                  "{'length': 200, 'vital': 1}}}}}}}");
    const Id head = put_foe(flight, "head", 400, 0);
    fly_for(flight, 2);
    put_foe(flight, "dummy", 0, 0);
    fly_for(flight, 0.2);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
    assert_int_equal(flight->storm->foes.count, 11);
    assert_near(record_of(flight, head)->health, 100, 0);
}

RUN_TESTS(TEST(a_current_carries_foes_that_other_foes_cannot_push),
          TEST(a_current_crushes_foes_against_a_wall_that_holds),
          TEST(a_foe_that_a_current_throws_cannot_jump_over_the_ship),
          TEST(seekers_with_momentum_gather_without_piling_up_or_boiling),
          TEST(a_surge_crosses_the_arena_and_vanishes_when_it_ends),
          TEST(a_ships_death_does_not_hurt_a_boss_through_its_body))
