/* How Ember Tide's pilot copes with what the rule language adds. */
#include "support/tide_world.h"

#define BITER "'foes': {'biter': {'like': 'post', 'damage': 10}}"
#define PRIZE "'pickups': {'prize': {'effect': 'coins', 'value': 7, 'landmark': true}}"
#define DROP_PRIZE                                                                                 \
    "'heroes': {'hero': {'triggers': {'drop': {'on': 'start', 'do': {'1': {'effect': 'drop', "     \
    "'pickup': 'prize', 'from': 'world', 'x': 300}}}}}}"

static void let_pilot_play(World *world, int ticks) {
    Pilot pilot = {0};
    for (int tick = 0; tick < ticks; tick++) {
        world->inputs[0] = run_advise(world->run, &pilot, 0);
        step_ticks(world, 1);
    }
}

static const TideSnapshot *seen_in(const World *world) {
    return run_snapshot(world->run);
}

static void the_pilot_leaves_a_harmful_zone_but_not_a_healing_one(void **state) {
    for (int damage = -1; damage <= 1; damage += 2) {
        World *world = quiet_world(json("'stages': {'field': {'geometry': {'pool': {'kind': "
                                        "'zone', 'x': 20, 'radius': 150, 'damage': %d}}}}",
                                        damage));
        let_pilot_play(world, 240);
        assert_int_equal(vec2_distance(world->hero->pose.now, vec2(20, 0)) > 150, damage > 0);
    }
}

static void the_pilot_makes_for_the_safe_ground_within_an_outside_zone(void **state) {
    World *world = quiet_world("'stages': {'field': {'geometry': {'flood': {'kind': 'zone', "
                               "'outside': true, 'x': 400, 'radius': 200, 'damage': 1}}}}");
    let_pilot_play(world, 300);
    assert_true(vec2_distance(world->hero->pose.now, vec2(400, 0)) < 200);
}

static void the_pilot_leaves_a_zone_that_only_looks_like_a_hazard(void **state) {
    World *world = quiet_world("'stages': {'field': {'geometry': {'trap': {'kind': 'zone', "
                               "'x': 20, 'radius': 150, 'look': 'hazard'}}}}");
    let_pilot_play(world, 240);
    assert_true(vec2_distance(world->hero->pose.now, vec2(20, 0)) > 150);
}

static void the_pilot_walks_round_a_wall_to_a_pickup(void **state) {
    World *world = quiet_world(
        PRIZE
        "," DROP_PRIZE
        ", 'stages': {'field': {'geometry': {'bar': {'x': 120, 'width': 30, 'height': 300}}}}");
    let_pilot_play(world, 900);
    assert_int_equal(seen_in(world)->coins, 7);
}

static void the_pilot_leaves_a_pickup_that_lies_in_a_harmful_zone(void **state) {
    World *world =
        quiet_world(PRIZE "," DROP_PRIZE ", 'stages': {'field': {'geometry': {'pool': {'kind': "
                          "'zone', 'x': 300, 'radius': 150, 'damage': 5}}}}");
    let_pilot_play(world, 600);
    assert_true(seen_in(world)->pickups.count == 1 && health_lost(world) == 0);
}

static void the_pilot_flees_a_foe_but_not_an_ally(void **state) {
    for (int is_ally = 0; is_ally <= 1; is_ally++) {
        World *world = quiet_world(json("'statuses': {'tame': {'side': '%s', 'seconds': 0}}, "
                                        "'foes': {'biter': {'like': 'post', 'damage': 10,"
                                        "'triggers': {'turn': {'on': 'spawn', 'do': {'1': "
                                        "{'effect': 'status', 'to': 'self', 'status': 'tame'}}}}}}",
                                        is_ally ? "party" : "own"));
        place_foe(world, "biter", vec2(35, 0));
        step_ticks(world, 2);
        let_pilot_play(world, 30);
        assert_int_equal(vec2_is_zero(world->hero->pose.now), is_ally);
    }
}

static void the_pilot_uses_its_ability_only_once_a_foe_is_near(void **state) {
    World *world = quiet_world(
        BITER
        ", 'heroes': {'hero': {'triggers': {'go': {'on': 'ability', 'cooldown': 60, 'heal': 1}}}}");
    let_pilot_play(world, 30);
    assert_true(seen_in(world)->mechanics.players[0].ability_wait == 0);
    place_foe(world, "biter", vec2(80, 0));
    let_pilot_play(world, 30);
    assert_true(seen_in(world)->mechanics.players[0].ability_wait > 0);
}

RUN_TESTS(TEST(the_pilot_leaves_a_harmful_zone_but_not_a_healing_one),
          TEST(the_pilot_makes_for_the_safe_ground_within_an_outside_zone),
          TEST(the_pilot_leaves_a_zone_that_only_looks_like_a_hazard),
          TEST(the_pilot_walks_round_a_wall_to_a_pickup),
          TEST(the_pilot_leaves_a_pickup_that_lies_in_a_harmful_zone),
          TEST(the_pilot_flees_a_foe_but_not_an_ally),
          TEST(the_pilot_uses_its_ability_only_once_a_foe_is_near))
