/* Runs each Prism Storm recipe of docs/cookbook.md, and checks what its text says that it does. */
#include "support/cookbook.h"
#include "support/storm_world.h"

#include "storm/firing.h"
#include "storm/geoms.h"
#include "storm/storm.h"

/* Starts the recipe in the mode "evolved" with no director, no shield, and a stationary "dummy". */
static Flight *cook(const char *title) {
    const char *scene = json("{'game_version': '1.1', 'replaces': ['storm.director'], 'storm': "
                             "{'rules': {'shield_time': 0},"
                             "'foes': {'dummy': {'behaviour': 'seek', 'speed': 0, 'size': 10, "
                             "'score': 100, 'geoms': 0}}}}");
    Setup setup = {.seed = 1, .players = 1};
    setup_set(&setup, test_arena(), "mode", "evolved");
    return flight_on(cookbook_tables(&STORM_SCHEMA, title, scene), setup);
}

static int row_in(const Flight *flight, const char *table, const char *id) {
    return table_find(STORM_SCHEMA.desc, flight->storm->tables, table, id);
}

static void fly(Flight *flight, Vec2 lean, double seconds) {
    flight->inputs[0].move = stick_from(lean);
    fly_for(flight, seconds);
    flight->inputs[0].move = (Stick){0};
}

static void a_gunner_kills_a_ship_that_sits_still_and_is_blamed(void **state) {
    Flight *flight = cook("A foe that shoots");
    put_foe(flight, "gunner", 300, 200);
    fly_for(flight, 2.1);
    assert_int_equal(flight->storm->shots.count, 1);
    assert_true(shot_is_hostile(storm_shot(flight->storm, 0)));
    for (int ticks = 0; ticks < 180 && flight->ship->state == SHIP_FLYING; ticks++)
        fly_for(flight, 0);
    const Events *events = &flight->run->events;
    assert_int_equal(events->journal[events->journal_count - 1].kind, STORM_DIED);
    assert_int_equal(events->journal[events->journal_count - 1].row,
                     row_in(flight, "foes", "gunner"));
}

static void bomb(Flight *flight) {
    flight->state->bombs = 1;
    flight->inputs[0].buttons = BUTTON_BOMB;
    fly_for(flight, 0);
    flight->inputs[0].buttons = 0;
    fly_for(flight, 0.7);
}

static void the_boss_survives_bombs_and_changes_at_half_health(void **state) {
    Flight *flight = cook("A boss with phases");
    flight->state->invulnerable = true;
    fly_for(flight, 21);
    assert_int_equal(flight->storm->foes.count, 1);
    const StormFoe *boss = storm_foe(flight->storm, 0);
    for (int bombs = 1; bombs <= 5; bombs++) {
        assert_int_equal(boss->row, row_in(flight, "foes", "warden"));
        bomb(flight);
        assert_near(boss->health, 200 - 20 * bombs, 1e-9);
    }
    assert_int_equal(boss->row, row_in(flight, "foes", "warden_enraged"));
    assert_int_equal(flight->storm->shots.count, 0);
    fly_for(flight, 1.3);
    assert_int_equal(flight->storm->shots.count, 12);
    bomb(flight);
    assert_near(boss->health, 80, 1e-9);
    assert_int_equal(flight->storm->shots.count, 0);
}

static int volleys_in_a_second(Flight *flight) {
    flight->run->events.count = 0;
    flight->inputs[0].buttons = BUTTON_FIRE;
    fly_for(flight, 1);
    flight->inputs[0].buttons = 0;
    return count_events(flight->run, STORM_FIRED);
}

static void the_power_up_is_dropped_and_doubles_the_rate_of_fire_for_a_time(void **state) {
    Flight *flight = cook("A power-up");
    const int usual = volleys_in_a_second(flight);
    geoms_drop(flight->storm, row_in(flight, "pickups", "overdrive"), 1, vec2(0, 0));
    fly_for(flight, 0.5);
    assert_near(volleys_in_a_second(flight), 2 * usual, 2);
    fly_for(flight, 7);
    assert_near(volleys_in_a_second(flight), usual, 1);

    for (int i = 0; i < 200; i++)
        storm_foe_set_fate(flight->storm,
                           store_find(&flight->storm->foes, put_foe(flight, "seeker", 400, 0)),
                           FATE_SHOT);
    fly_for(flight, 0);
    assert_near(flight->storm->pickups.count, 20, 12);
}

static void the_round_arena_holds_ships_foes_and_shots(void **state) {
    Flight *flight = cook("A round arena");
    const Id foe = put_foe(flight, "dummy", -600, 300);
    assert_near(vec2_length(where_is(flight, foe)), 305, 0.01);
    shoot(flight, vec2(1, 0));
    fly_for(flight, 0.3);
    assert_int_equal(flight->storm->shots.count, 0);
    fly(flight, vec2(1, 0), 2);
    assert_near(flight->ship->pose.now.x, 315 - flight->storm->rules->ship_size, 0.01);
}

static void a_wall_stops_shots_and_ships_and_turns(void **state) {
    Flight *flight = cook("Walls");
    const Id sheltered = put_foe(flight, "dummy", 450, 0);
    shoot(flight, vec2(1, 0));
    fly(flight, vec2(1, 0), 1.2);
    assert_true(is_there(flight, sheltered));
    assert_near(flight->ship->pose.now.x, 282, 8);
    assert_near(vec2_degrees(flight->storm->mechanics.placed[0].box.axis), 102, 0.5);
}

static void two_drones_circle_the_ship_ram_foes_and_fire_with_it(void **state) {
    Flight *flight = cook("Drones");
    fly(flight, vec2(1, 0), 0.5);
    assert_int_equal(flight->storm->shots.count, 2);
    for (int i = 0; i < 2; i++)
        assert_near(vec2_distance(store_place(&flight->storm->shots, i), flight->ship->pose.now),
                    55, 0.01);
    const Id foe = put_foe(flight, "dummy", flight->ship->pose.now.x, 55);
    fly_for(flight, 1.5);
    assert_false(is_there(flight, foe));
    assert_int_equal(flight->storm->shots.count, 2);
    assert_near(volleys_in_a_second(flight), 10 + 2 / 0.3, 2);
}

static void a_homing_shot_finds_a_foe_beside_its_path(void **state) {
    Flight *flight = cook("A homing gun");
    const Id foe = put_foe(flight, "dummy", 300, 200);
    shoot(flight, vec2(1, 0));
    fly_for(flight, 1);
    assert_false(is_there(flight, foe));
}

static void fire_hostile_shot(Flight *flight, float y) {
    salvo_fire(flight->storm,
               (Salvo){{{NO_PLAYER, NO_SLOT}, row_in(flight, "guns", "single"), 1},
                       world_body(),
                       NO_ROW,
                       {-300, y},
                       {1, 0},
                       true,
                       1},
               NULL);
    fly_for(flight, 1);
}

static void a_near_miss_pays_once(void **state) {
    Flight *flight = cook("Grazing");
    fire_hostile_shot(flight, 80);
    shoot(flight, vec2(1, 0));
    assert_int_equal(flight->state->score, 0);
    fire_hostile_shot(flight, 20);
    assert_int_equal(flight->state->score, 500);
    assert_int_equal(flight->ship->state, SHIP_FLYING);
}

static void the_ship_comes_back_in_at_the_opposite_wall(void **state) {
    Flight *flight = cook("A field that wraps round");
    flight->ship->pose.now = vec2(flight->storm->rules->half_width - 20, 100);
    fly(flight, vec2(1, 0), 0.3);
    assert_true(flight->ship->pose.now.x < -400);
    assert_near(flight->ship->pose.now.y, 100, 0);
}

RUN_TESTS(TEST(a_gunner_kills_a_ship_that_sits_still_and_is_blamed),
          TEST(the_boss_survives_bombs_and_changes_at_half_health),
          TEST(the_power_up_is_dropped_and_doubles_the_rate_of_fire_for_a_time),
          TEST(the_round_arena_holds_ships_foes_and_shots),
          TEST(a_wall_stops_shots_and_ships_and_turns),
          TEST(two_drones_circle_the_ship_ram_foes_and_fire_with_it),
          TEST(a_homing_shot_finds_a_foe_beside_its_path), TEST(a_near_miss_pays_once),
          TEST(the_ship_comes_back_in_at_the_opposite_wall))
