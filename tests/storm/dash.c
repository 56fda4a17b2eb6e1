/* The shipped dash, its prism and the power-ups, in an empty arena. */
#include "support/storm_world.h"

#include "storm/geoms.h"

static Flight *flight_of(const char *ships, int players, bool has_dash) {
    const Content *content = shipped_content(
        json("{'game_version': '1.1', 'storm': {'rules': {'shield_time': 0},"
             "'modes': {'test': {'name': 'Test', 'gun': 'single', 'dash': %s}},"
             "'director': {'later': {'mode': 'test', 'from': 999, 'foes': {'dummy': 1}}},"
             "'foes': {'dummy': {'name': 'Dummy', 'speed': 0, 'size': 10, 'score': 100}}}}",
             has_dash ? "true" : "false"));
    Setup setup = {.seed = 1, .players = players};
    setup_set(&setup, test_arena(), "mode", "test");
    setup_set(&setup, test_arena(), "ship", ships);
    Flight *flight = flight_on(content_tables(content, &STORM_SCHEMA), setup);
    fly_for(flight, 0.1);
    return flight;
}

/* Taps the stick to the right with the button, and waits for the dash to end. */
static void dash_right(Flight *flight) {
    flight->inputs[0] = (Input){.move = {1, 0}, .buttons = BUTTON_ABILITY};
    fly_for(flight, 0);
    flight->inputs[0] = (Input){0};
    fly_for(flight, 0.25);
}

static void a_dash_goes_140_units_unhurt_and_then_must_recharge(void **state) {
    Flight *flight = flight_of("dart", 1, true);
    put_foe(flight, "dummy", 70, 0);
    dash_right(flight);
    assert_near(flight->ship->pose.now.x, 140, 0.5);
    assert_int_equal(flight->state->deaths, 0);
    fly_for(flight, 0.6);
    dash_right(flight);
    assert_near(flight->ship->pose.now.x, 140, 0.5);
    fly_for(flight, 0.1);
    dash_right(flight);
    assert_near(flight->ship->pose.now.x, 280, 0.5);
}

static void a_dash_through_five_foes_is_ready_again_at_once(void **state) {
    for (int foes = 4; foes <= 5; foes++) {
        Flight *flight = flight_of("dart", 1, true);
        for (int i = 0; i < foes; i++) put_foe(flight, "dummy", 25 + 20 * (float)i, 0);
        dash_right(flight);
        dash_right(flight);
        assert_near(flight->ship->pose.now.x, foes == 5 ? 280 : 140, 0.5);
    }
}

static void a_mode_without_the_dash_has_none(void **state) {
    Flight *flight = flight_of("dart", 1, false);
    dash_right(flight);
    assert_near(flight->ship->pose.now.x, 0, 0.5);
    assert_false(
        ((const StormSnapshot *)run_snapshot(flight->run))->mechanics.players[0].has_ability);
}

static void a_shot_through_the_prism_becomes_three_piercing_beams_that_score_double(void **state) {
    Flight *flight = flight_of("dart", 1, true);
    dash_right(flight);
    const Vec2 places[] = {{-150, 0}, {-200, 0}, {-270, 47}, {-270, -47}};
    for (int i = 0; i < COUNT_OF(places); i++) put_foe(flight, "dummy", places[i].x, places[i].y);
    shoot(flight, vec2(-1, 0));
    fly_for(flight, 0.3);
    assert_int_equal(flight->state->kills, 4);
    assert_int_equal(flight->state->score, 4 * 2 * 100);
    fly_for(flight, 1);
    assert_int_equal(flight->state->multiplier, 5);
}

static void the_prism_is_gone_after_three_seconds(void **state) {
    Flight *flight = flight_of("dart", 1, true);
    dash_right(flight);
    fly_for(flight, 3);
    put_foe(flight, "dummy", -150, 0);
    put_foe(flight, "dummy", -200, 0);
    shoot(flight, vec2(-1, 0));
    fly_for(flight, 0.5);
    assert_int_equal(flight->state->score, 100);
}

static void a_dash_into_a_wall_leaves_no_prism(void **state) {
    for (int room = 40; room <= 200; room += 160) {
        Flight *flight = flight_of("dart", 1, true);
        flight->ship->pose.now.x = 602 - (float)room;
        dash_right(flight);
        assert_int_equal(flight->storm->mechanics.state.placed_count, room == 200);
    }
}

static void a_friend_can_fire_through_the_prism(void **state) {
    Flight *flight = flight_of("dart,lance", 2, true);
    dash_right(flight);
    flight->state->ships[1].pose.now = vec2(-24, 200);
    put_foe(flight, "dummy", -24, -200);
    flight->inputs[1] = (Input){.aim = {0, -127}, .buttons = BUTTON_FIRE};
    fly_for(flight, 0.25);
    assert_int_equal(flight->state->score, 2 * 100);
}

static void each_ship_has_its_own_gun_and_dash(void **state) {
    const StormSnapshot *seen = run_snapshot(flight_of("dart,lance,manta,wraith", 4, true)->run);
    for (int a = 0; a < 4; a++)
        for (int b = 0; b < a; b++)
            assert_true(seen->ships[a].gun != seen->ships[b].gun &&
                        seen->ships[a].dash != seen->ships[b].dash);
}

static void take(Flight *flight, const char *pickup) {
    geoms_drop(flight->storm,
               table_find(STORM_SCHEMA.desc, flight->storm->tables, "pickups", pickup), 1,
               flight->ship->pose.now);
    fly_for(flight, 0.1);
}

static void the_shield_blocks_one_touch(void **state) {
    Flight *flight = flight_of("dart", 1, true);
    take(flight, "shield");
    put_foe(flight, "dummy", 5, 0);
    fly_for(flight, 1.5);
    assert_int_equal(flight->state->deaths, 0);
    put_foe(flight, "dummy", 5, 0);
    fly_for(flight, 0.1);
    assert_int_equal(flight->state->deaths, 1);
}

static void drones_and_missiles_kill_by_themselves(void **state) {
    const char *const pickups[] = {"drone", "homing", "magnet"};
    for (int i = 0; i < COUNT_OF(pickups); i++) {
        Flight *flight = flight_of("dart", 1, true);
        put_foe(flight, "dummy", 300, 100);
        take(flight, pickups[i]);
        fly_for(flight, 3);
        assert_int_equal(flight->state->kills, i < 2);
    }
}

static void drones_circle_through_a_prism_unharmed(void **state) {
    Flight *flight = flight_of("dart", 1, true);
    take(flight, "drone");
    dash_right(flight);
    flight->ship->pose.now = vec2(58, 0);
    fly_for(flight, 2.5);
    assert_int_equal(flight->storm->shots.count, 2);
}

RUN_TESTS(TEST(a_dash_goes_140_units_unhurt_and_then_must_recharge),
          TEST(a_dash_through_five_foes_is_ready_again_at_once),
          TEST(a_mode_without_the_dash_has_none),
          TEST(a_shot_through_the_prism_becomes_three_piercing_beams_that_score_double),
          TEST(the_prism_is_gone_after_three_seconds), TEST(a_dash_into_a_wall_leaves_no_prism),
          TEST(a_friend_can_fire_through_the_prism), TEST(each_ship_has_its_own_gun_and_dash),
          TEST(the_shield_blocks_one_touch), TEST(drones_and_missiles_kill_by_themselves),
          TEST(drones_circle_through_a_prism_unharmed))
