/* Tests Prism Storm's entries in sim/rules_version.h: version 2 has the new behaviour, and version
 * 1 still behaves as release 1.0 did. */
#include "support/storm_world.h"

enum { PILE_SIZE = 3000 };

/* A thousand shots each search a pile of foes that are still warping in, which uses up the grid's
 * search budget. One solid foe is placed at `x`, and the ship holds `buttons` for one tick. */
static Flight *with_the_search_budget_spent(int rules_version, float x, uint8_t buttons) {
    Flight *flight = flight_with((Setup){.players = 1, .rules_version = rules_version},
                                 "'rules': {'max_alive': 4000, 'max_shots': 1000}");
    for (int i = 0; i < PILE_SIZE; i++)
        record_of(flight, put_foe(flight, "dummy", 300, 200))->arrives = INT64_MAX;
    for (int i = 0; i < 1000; i++)
        *(Shot *)store_record(&flight->storm->shots,
                              store_add(&flight->storm->shots, vec2(300, 200), 4, 50)) =
            (Shot){.heading = {1, 0},
                   .numbers = {[GUN_SIZE] = 4, [GUN_SPEED] = 50},
                   .hits_left = 1,
                   .ends = INT64_MAX};
    put_foe(flight, "dummy", x, 0);
    flight->inputs[0].buttons = buttons;
    run_step(flight->run, flight->inputs);
    assert_true(flight->run->limits.reached[LIMIT_SEARCH_BUDGET]);
    return flight;
}

static void contact_and_bombs_work_when_shots_have_spent_the_search_budget(void **state) {
    assert_int_equal(with_the_search_budget_spent(2, 0, 0)->ship->state, SHIP_RETURNING);
    assert_int_equal(with_the_search_budget_spent(2, 30, BUTTON_BOMB)->state->kills, 1);
}

static void in_version_1_a_spent_search_budget_stops_contact_and_bombs(void **state) {
    assert_int_equal(with_the_search_budget_spent(1, 0, 0)->ship->state, SHIP_FLYING);
    assert_int_equal(with_the_search_budget_spent(1, 30, BUTTON_BOMB)->state->kills, 0);
}

static void a_seeker_goes_round_a_zone_where_in_version_1_it_stuck(void **state) {
    for (int version = 1; version <= 2; version++) {
        Flight *flight = flight_with((Setup){.players = 1, .rules_version = version},
                                     "'modes': {'test': {'zones': 1}}, 'rules': {'zone_shrink': 0, "
                                     "'zone_shrink_held': 0}, 'foes': {'dummy': {'speed': 150}}");
        flight->ship->pose.now = vec2(-200, 0);
        put_foe(flight, "dummy", 200, 0);
        fly_for(flight, 5);
        assert_int_equal(flight->state->deaths, version == 2);
    }
}

static int wanderers_that_touch(int rules_version) {
    Flight *flight = flight_with(
        (Setup){.seed = 1, .players = 1, .rules_version = rules_version},
        "'rules': {'shield_time': 600}, 'foes': {'dummy': {'behaviour': 'wander', 'speed': 75, "
        "'size': 15, 'turn': 110}},"
        "'director': {'row': {'mode': 'test', 'every': 3000, 'batch': 150, 'foes': {'dummy': 1}}}");
    fly_for(flight, 30);
    const Store *foes = &flight->storm->foes;
    int pairs = 0;
    for (int i = 0; i < foes->count; i++)
        for (int j = 0; j < i; j++)
            pairs += vec2_distance(store_place(foes, i), store_place(foes, j)) < 32;
    return pairs;
}

static void wanderers_spread_out_where_in_version_1_they_jammed(void **state) {
    assert_true(3 * wanderers_that_touch(2) < wanderers_that_touch(1));
}

RUN_TESTS(TEST(contact_and_bombs_work_when_shots_have_spent_the_search_budget),
          TEST(in_version_1_a_spent_search_budget_stops_contact_and_bombs),
          TEST(a_seeker_goes_round_a_zone_where_in_version_1_it_stuck),
          TEST(wanderers_spread_out_where_in_version_1_they_jammed))
