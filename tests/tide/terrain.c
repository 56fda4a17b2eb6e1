#include "support/tide_world.h"

static World *walled_world(int seed) {
    return party_world(1, seed,
                       "'obstacles': {'wall': {'radius': 30, 'count': 6}}, 'foes': {'walker': "
                       "{'speed': 120, 'damage': 0}, 'king': {'like': 'walker', 'rank': 'boss'}},"
                       "'stages': {'field': {'obstacles': {'wall': 1}, 'obstacle_chance': 1}}");
}

static float gap(const Wall *wall, Vec2 place) {
    return sqrtf(segment_distance_squared(wall->from, wall->to, place)) - wall->radius;
}

/* Returns a point at `distance` from the wall's middle, at right angles to it. From there, sliding
 * along the wall does not lead around it. */
static Vec2 beside(const Wall *wall, float distance) {
    return vec2_along(vec2_mix(wall->from, wall->to, 0.5f),
                      vec2_left(vec2_toward(wall->from, wall->to, vec2(1, 0))), distance);
}

static void walls_keep_to_their_squares_and_off_the_start(void **state) {
    for (int seed = 0; seed < 20; seed++) {
        const Terrain *terrain = &walled_world(seed)->tide->terrain;
        assert_int_equal(terrain_wall(terrain, 0, 0).row, NO_ROW);
        const Wall wall = terrain_wall(terrain, seed - 9, 3);
        assert_int_equal(wall.blocks, 6);
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 edge = vec2_along(side < 0 ? wall.from : wall.to, vec2(1, 1),
                                         (float)side * (wall.radius + 49));
            assert_true(terrain_square(terrain, edge.x) == seed - 9 &&
                        terrain_square(terrain, edge.y) == 3);
        }
    }
}

static void a_wall_stops_a_hero(void **state) {
    World *world = walled_world(1);
    const Wall wall = terrain_wall(&world->tide->terrain, 1, 0);
    world->hero->pose.now = beside(&wall, 70);
    world->inputs[0].move =
        stick_from(vec2_toward(world->hero->pose.now, beside(&wall, 0), vec2(0, 0)));
    step_seconds(world, 2);
    assert_near(vec2_distance(world->hero->pose.now, beside(&wall, 40)), 0, 0.1);
}

static void a_foe_goes_round_a_wall_and_never_through_it(void **state) {
    for (int seed = 0; seed < 12; seed++) {
        World *world = walled_world(seed);
        const Wall wall = terrain_wall(&world->tide->terrain, 1, 1);
        world->hero->pose.now = world->tide->state.centre.now = beside(&wall, 45);
        const Id foe = place_foe(world, "walker", beside(&wall, -60));
        for (int tick = 0; tick < 6 * 60; tick++) {
            step_ticks(world, 1);
            assert_true(gap(&wall, place_of(world, foe)) > 11.9f);
        }
        assert_true(vec2_distance(place_of(world, foe), world->hero->pose.now) < 22);
    }
}

/* The hero stands still, at one distance after another, so that the wall between them sometimes
 * lies on the edge of the flow field. */
static int bosses_that_never_arrive(int rules_version) {
    int stuck = 0;
    for (int distance = 400; distance < 1000; distance += 15) {
        World *world = walled_world(1);
        world->tide->rules_version = rules_version;
        const Wall wall = terrain_wall(&world->tide->terrain, 1, 1);
        world->hero->pose.now = world->tide->state.centre.now = beside(&wall, (float)distance);
        const Id boss = place_foe(world, "king", beside(&wall, -90));
        step_seconds(world, 15);
        stuck += vec2_distance(place_of(world, boss), world->hero->pose.now) > 100;
    }
    return stuck;
}

static void a_wall_out_of_view_holds_no_boss_back(void **state) {
    assert_true(bosses_that_never_arrive(1) > 0);
    assert_int_equal(bosses_that_never_arrive(2), 0);
}

static void in_the_open_a_foe_walks_straight(void **state) {
    World *world = walled_world(1);
    const Id foe = place_foe(world, "walker", vec2(200, 70));
    step_seconds(world, 1);
    assert_near(vec2_cross(vec2_unit_or(place_of(world, foe), vec2(0, 0)), vec2(200, 70)), 0, 0.01);
}

RUN_TESTS(TEST(walls_keep_to_their_squares_and_off_the_start), TEST(a_wall_stops_a_hero),
          TEST(a_foe_goes_round_a_wall_and_never_through_it),
          TEST(a_wall_out_of_view_holds_no_boss_back), TEST(in_the_open_a_foe_walks_straight))
