/* A surge's warning, the lees that are shown for it, and the other rules that a stage can set. */
#include "support/crowd_world.h"

static World *warned_surge(const char *from) {
    return crowd_world(json("'crowd': {'momentum': true}, 'geometry': {'dam': {'x': -60, 'height': "
                            "200, 'radius': 12}},"
                            "'triggers': {'t': {'on': 'timer', 'at': 0.1, 'do': {'1': {'effect': "
                            "'surge', 'foe': 'post',"
                            "'from': '%s', 'angle': 0, 'distance': -900, 'ribbon': {'width': 300, "
                            "'warning': 3}}}}}",
                            from),
                       "");
}

static const TideSnapshot *seen_in(const World *world) {
    return run_snapshot(world->run);
}

static void a_surge_waits_through_its_warning_and_arrives_when_it_said(void **state) {
    World *world = warned_surge("event");
    step_seconds(world, 1.1);
    const SurgeSnapshot *surge = seen_in(world)->surge;
    assert_non_null(surge);
    assert_near(surge->seconds_until, 2, 0.05);
    assert_int_equal(world->tide->foes.count, 0);
    step_seconds(world, surge_seconds_to(surge, vec2(-300, 0)) - 0.2);
    assert_true(world->tide->foes.count > 500);
    assert_int_equal(foes_between(world, vec2(-300, -900), vec2(0, 900)), 0);
    step_seconds(world, 0.4);
    assert_true(foes_between(world, vec2(-300, -900), vec2(0, 900)) > 10);
    step_seconds(world, 5);
    assert_null(seen_in(world)->surge);
}

static void a_waiting_surge_follows_the_view_unless_it_is_on_the_map(void **state) {
    const char *const places[] = {"event", "world"};
    for (int i = 0; i < 2; i++) {
        World *world = warned_surge(places[i]);
        step_seconds(world, 0.2);
        world->inputs[0].move = stick_from(vec2(1, 0));
        step_seconds(world, 2);
        assert_near(seen_in(world)->surge->front.x, i ? -750 : -550, 5);
    }
}

static void no_foe_enters_the_lee_that_is_shown(void **state) {
    World *world = warned_surge("event");
    step_seconds(world, 1);
    assert_int_equal(seen_in(world)->lees.count, 1);
    const Lee lee = seen_in(world)->lees.rows[0];
    assert_true(lee_contains(&lee, vec2(200, 0)));
    assert_false(lee_contains(&lee, vec2(-100, 0)));
    int most_beside = 0;
    for (int tick = 0; tick < 720; tick++) {
        step_ticks(world, 1);
        most_beside = max_i(most_beside, foes_between(world, vec2(0, 130), vec2(200, 300)));
        for (int foe = 0; foe < world->tide->foes.count; foe++)
            assert_false(lee_contains(&lee, store_place(&world->tide->foes, foe)));
    }
    assert_true(most_beside > 50);
}

static void with_pathfinding_foes_find_the_doorway(void **state) {
    for (int finds = 0; finds <= 1; finds++) {
        World *world =
            crowd_world(json("'pathfinding': %s, 'geometry': {"
                             "'low': {'x': 100, 'y': -1800, 'height': 4000, 'radius': 8},"
                             "'high': {'x': 100, 'y': 2320, 'height': 4000, 'radius': 8}}",
                             finds ? "true" : "false"),
                        "");
        pack_disc(world, "walker", vec2(300, -100), 20);
        step_seconds(world, 20);
        assert_int_equal(foes_between(world, vec2(-900, -900), vec2(100, 900)), 20 * finds);
    }
}

static void a_stage_may_have_its_own_room_for_foes(void **state) {
    const char *const waves = "'rules': {'max_alive': 10}, 'waves': {'w': {'stage': 'field',"
                              "'foes': {'post': 1}, 'rate': 1000}}";
    World *usual = quiet_world(waves),
          *wide = quiet_world(
              json("%s, 'stages': {'field': {'max_alive': 50, 'cell_size': 20}}", waves));
    step_seconds(usual, 1);
    step_seconds(wide, 1);
    assert_int_equal(usual->tide->foes.count, 10);
    assert_int_equal(wide->tide->foes.count, 50);
}

static void a_sliding_hero_is_slow_to_start_and_to_stop(void **state) {
    World *world = quiet_world("'stages': {'field': {'stats': {'slide': 0.5}}}");
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_seconds(world, 4);
    assert_near(world->hero->pose.now.x, 350, 3);
    world->inputs[0].move = stick_from(vec2(0, 0));
    step_seconds(world, 4);
    assert_near(world->hero->pose.now.x, 400, 1);
}

static void the_range_stat_lets_a_weapon_look_further(void **state) {
    for (int range = 0; range <= 1; range++) {
        World *world = armed_world("'shape': 'chain', 'range': 200",
                                   json("'stages': {'field': {'stats': {'range': %d}}}", range));
        const Id foe = place_foe(world, "post", vec2(300, 0));
        step_seconds(world, 2);
        assert_int_equal(damage_to(world, foe) > 0, range);
    }
}

RUN_TESTS(TEST(a_surge_waits_through_its_warning_and_arrives_when_it_said),
          TEST(a_waiting_surge_follows_the_view_unless_it_is_on_the_map),
          TEST(no_foe_enters_the_lee_that_is_shown), TEST(with_pathfinding_foes_find_the_doorway),
          TEST(a_stage_may_have_its_own_room_for_foes),
          TEST(a_sliding_hero_is_slow_to_start_and_to_stop),
          TEST(the_range_stat_lets_a_weapon_look_further))
