#include "support/storm_world.h"

static const Vec2 RIGHT = {1, 0};

/* Starts a run in which the foe "it" is the dummy foe plus these fields, and the ship is
 * shielded. */
static Flight *with_foe(const char *fields, int tick_hz) {
    return quiet_flight(json("'rules': {'shield_time': 600, 'tick_hz': %d}, 'guns': {'pea': "
                             "{'cooldown': 0.3}}, 'foes': {'it': {'like': 'dummy', %s}}",
                             tick_hz, fields));
}

static void a_wanderer_roams_the_arena_and_ignores_the_ship(void **state) {
    Flight *still = with_foe("'behaviour': 'wander', 'speed': 200", 60),
           *fleeing = with_foe("'behaviour': 'wander', 'speed': 200", 60);
    const Id foe = put_foe(still, "it", 300, 100);
    put_foe(fleeing, "it", 300, 100);
    fleeing->inputs[0].move = stick_from(vec2(-1, 1));
    float covered = 0, straightest = 1;
    for (int second = 0; second < 60; second++) {
        const Vec2 from = where_is(still, foe), heading = record_of(still, foe)->heading;
        fly_for(still, 1);
        fly_for(fleeing, 1);
        const Vec2 to = where_is(still, foe);
        assert_true(fabsf(to.x) <= 600 && fabsf(to.y) <= 310 &&
                    vec2_distance(to, where_is(fleeing, foe)) == 0);
        covered += vec2_distance(from, to);
        straightest = min_f(straightest, vec2_dot(heading, record_of(still, foe)->heading));
    }
    assert_true(covered > 7000 && straightest < 0);
}

static void a_seeker_chases_at_its_speed_at_any_tick_rate(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Flight *flight = with_foe("'speed': 100, 'agility': 60", rates[i]);
        const Id foe = put_foe(flight, "it", 400, 300);
        fly_for(flight, 2);
        assert_near(vec2_distance(where_is(flight, foe), vec2(240, 180)), 0, 1.5);
    }
}

static void seekers_keep_apart(void **state) {
    Flight *flight = with_foe("'speed': 50", 60);
    const Id first = put_foe(flight, "it", 400, 0), second = put_foe(flight, "it", 400, 0);
    fly_for(flight, 2);
    assert_true(vec2_distance(where_is(flight, first), where_is(flight, second)) > 19);
}

static void a_dodger_sidesteps_a_shot_that_hits_a_seeker(void **state) {
    const int rates[] = {5, 60, 120};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        const int dodge = i % 2 * 300;
        Flight *flight = with_foe(json("'speed': 150, 'dodge': %d", dodge), rates[i / 2]);
        const Id foe = put_foe(flight, "it", 400, 0);
        shoot(flight, RIGHT);
        fly_for(flight, 0.6);
        assert_int_equal(is_there(flight, foe), dodge > 0);
    }
}

static void a_sidestep_replaces_the_chase_and_only_while_a_shot_is_lined_up(void **state) {
    Flight *flight = with_foe("'speed': 150, 'agility': 60, 'dodge': 300", 60);
    const Id lined_up = put_foe(flight, "it", 200, 3), aside = put_foe(flight, "it", 0, 200);
    shoot(flight, RIGHT);
    assert_near(vec2_distance(where_is(flight, lined_up), vec2(200, 8)), 0, 0.001);
    assert_near(vec2_distance(where_is(flight, aside), vec2(0, 197.5f)), 0, 0.001);
}

static void a_splitter_breaks_up_when_shot_but_not_when_bombed(void **state) {
    for (int bombed = 0; bombed <= 1; bombed++) {
        Flight *flight = with_foe("'behaviour': 'split', 'into': 'dummy', 'count': 4", 60);
        const Id foe = put_foe(flight, "it", 200, 0);
        flight->inputs[0] =
            (Input){.aim = stick_from(RIGHT), .buttons = bombed ? BUTTON_BOMB : BUTTON_FIRE};
        fly_for(flight, 0.2);
        assert_false(is_there(flight, foe));
        assert_int_equal(flight->storm->foes.count, bombed ? 0 : 4);
    }
}

static void splits_count_towards_max_alive(void **state) {
    Flight *flight = quiet_flight("'rules': {'max_alive': 3}, 'foes': {'it': {'like': 'dummy', "
                                  "'behaviour': 'split', 'into': 'dummy', 'count': 9}}");
    put_foe(flight, "it", 200, 0);
    shoot(flight, RIGHT);
    fly_for(flight, 0.3);
    assert_int_equal(flight->state->peak_foes, 3);
}

static void an_orbiter_circles_a_point_that_closes_in(void **state) {
    Flight *flight = with_foe("'behaviour': 'orbit', 'speed': 50, 'orbit': 60, 'turn': 180", 60);
    const Id foe = put_foe(flight, "it", 460, 0);
    const Vec2 expected[] = {{375, 60}, {290, 0}, {325, -60}, {360, 0}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        fly_for(flight, 0.5);
        assert_near(vec2_distance(where_is(flight, foe), expected[i]), 0, 0.5);
    }
}

static void a_snake_weaves_towards_the_ship_with_its_tail_behind(void **state) {
    Flight *flight = with_foe("'behaviour': 'snake', 'speed': 150, 'segments': 8, 'turn': 720, "
                              "'weave': 60, 'weave_time': 1",
                              60);
    const Id snake = put_foe(flight, "it", -550, 0);
    int swings = 0;
    for (int tick = 0; tick < 180; tick++) {
        const float before = record_of(flight, snake)->heading.y;
        fly_for(flight, 0);
        swings += before * record_of(flight, snake)->heading.y < 0;
    }
    assert_in_range(swings, 5, 6);
    assert_near(where_is(flight, snake).x, -215, 30);
    assert_int_equal(flight->storm->segments.count, 8);
    for (int i = 0; i < 8; i++)
        assert_near(where_is(flight, snake).x - store_place(&flight->storm->segments, i).x, 45, 40);
}

/* Places a motionless snake with its head at (200, 100) and its tail hanging straight down. */
static Id lay_snake(Flight *flight) {
    const Id snake = put_foe(flight, "it", 200, -100);
    store_move(&flight->storm->foes, 0, vec2(200, 100));
    fly_for(flight, 0);
    return snake;
}

static void a_tail_blocks_shots_and_only_the_head_can_be_killed(void **state) {
    Flight *flight = with_foe("'behaviour': 'snake', 'segments': 16", 60);
    const Id snake = lay_snake(flight), sheltered = put_foe(flight, "dummy", 400, 0);
    shoot(flight, RIGHT);
    fly_for(flight, 0.5);
    assert_true(is_there(flight, snake) && is_there(flight, sheltered));
    assert_true(flight->storm->shots.count == 0 && flight->storm->segments.count == 16);
    shoot(flight, vec2(200, 100));
    fly_for(flight, 0.5);
    assert_true(!is_there(flight, snake) && flight->storm->segments.count == 0);
}

static void a_tail_kills_the_ship(void **state) {
    Flight *flight =
        quiet_flight("'foes': {'it': {'like': 'dummy', 'behaviour': 'snake', 'segments': 16}}");
    lay_snake(flight);
    flight->inputs[0].move = stick_from(RIGHT);
    fly_for(flight, 1);
    assert_int_equal(flight->ship->state, SHIP_RETURNING);
}

static void a_rocket_flies_straight_and_reverses_at_a_wall(void **state) {
    Flight *flight = with_foe("'behaviour': 'rocket', 'speed': 300", 60);
    const Id rocket = put_foe(flight, "it", 0, 150);
    put_foe(flight, "dummy", 200, 155);
    fly_for(flight, 3);
    assert_near(where_is(flight, rocket).x, 300, 6);
    assert_near(where_is(flight, rocket).y, 150, 0);
    assert_near(record_of(flight, rocket)->heading.x, -1, 0);
}

static const char HOLE[] = "'behaviour': 'hole', 'size': 20, 'health': 1, 'pull': 200, "
                           "'pull_range': 400, 'capacity': 3, 'into': 'dummy', 'count': 7";

static Id wake_hole(Flight *flight) {
    const Id hole = put_foe(flight, "it", 300, 0);
    shoot(flight, RIGHT);
    fly_for(flight, 0.3);
    assert_int_equal(count_events(flight->run, STORM_WOKE), 1);
    return hole;
}

static void a_hole_sleeps_until_it_is_shot(void **state) {
    Flight *flight = with_foe(HOLE, 60);
    put_foe(flight, "it", 300, 0);
    const Id near = put_foe(flight, "dummy", 300, 80);
    fly_for(flight, 2);
    assert_true(where_is(flight, near).y == 80 && flight->ship->pose.now.x == 0);
}

static void a_woken_hole_pulls_the_ship_foes_and_shots_within_its_range(void **state) {
    Flight *flight = with_foe(HOLE, 60);
    wake_hole(flight);
    const Id near = put_foe(flight, "dummy", 300, 200), far = put_foe(flight, "dummy", -300, 0);
    shoot(flight, vec2(1, -1));
    fly_for(flight, 0.2);
    assert_near(where_is(flight, near).y, 177, 2);
    assert_near(where_is(flight, far).x, -300, 0);
    assert_near(flight->ship->pose.now.x, 15, 5);
    assert_true(((const Shot *)store_record(&flight->storm->shots, 0))->heading.x > 0.76f);
}

static void a_hole_swallows_foes_and_bursts_when_overfed(void **state) {
    Flight *flight = with_foe(HOLE, 60);
    const Id hole = wake_hole(flight);
    for (int meal = 1; meal <= 2; meal++) {
        const Id foe = put_foe(flight, "dummy", 300, 70);
        fly_for(flight, 0.4);
        assert_false(is_there(flight, foe));
        assert_near(((const StormSnapshot *)run_snapshot(flight->run))->foes.rows[0].fullness,
                    meal / 3.0, 1e-6);
    }
    put_foe(flight, "dummy", 300, 70);
    fly_for(flight, 0.4);
    assert_false(is_there(flight, hole));
    assert_int_equal(flight->storm->foes.count, 7);
    assert_int_equal(flight->state->score, 0);
}

static void a_tough_foe_takes_as_many_shots_as_its_health(void **state) {
    Flight *flight = with_foe("'health': 3", 60);
    const Id foe = put_foe(flight, "it", 100, 0);
    for (int shot = 0; shot < 3; shot++) {
        assert_true(is_there(flight, foe));
        shoot(flight, RIGHT);
        fly_for(flight, 0.4);
    }
    assert_false(is_there(flight, foe));
}

static void only_64_holes_pull_and_that_is_reported(void **state) {
    for (int holes = 64; holes <= 65; holes++) {
        Flight *flight =
            quiet_flight("'foes': {'hole': {'behaviour': 'hole', 'speed': 0, 'pull': 0}}");
        for (int i = 0; i < holes; i++)
            record_of(flight, put_foe(flight, "hole", 300, 200))->awake = true;
        fly_for(flight, 0.1);
        assert_int_equal(flight->run->limits.reached[LIMIT_HOLES], holes > 64);
    }
}

RUN_TESTS(TEST(a_wanderer_roams_the_arena_and_ignores_the_ship),
          TEST(a_seeker_chases_at_its_speed_at_any_tick_rate), TEST(seekers_keep_apart),
          TEST(a_dodger_sidesteps_a_shot_that_hits_a_seeker),
          TEST(a_sidestep_replaces_the_chase_and_only_while_a_shot_is_lined_up),
          TEST(a_splitter_breaks_up_when_shot_but_not_when_bombed),
          TEST(splits_count_towards_max_alive), TEST(an_orbiter_circles_a_point_that_closes_in),
          TEST(a_snake_weaves_towards_the_ship_with_its_tail_behind),
          TEST(a_tail_blocks_shots_and_only_the_head_can_be_killed), TEST(a_tail_kills_the_ship),
          TEST(a_rocket_flies_straight_and_reverses_at_a_wall),
          TEST(a_hole_sleeps_until_it_is_shot),
          TEST(a_woken_hole_pulls_the_ship_foes_and_shots_within_its_range),
          TEST(a_hole_swallows_foes_and_bursts_when_overfed),
          TEST(a_tough_foe_takes_as_many_shots_as_its_health),
          TEST(only_64_holes_pull_and_that_is_reported))
